"""What the sweep over forms does not show: races, limits, and who a receipt will not let in."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.db.models import F
from django.test import Client

from builder.models import Hangar, Item, Receipt
from builder.models.hangar import new_key
from builder.views import _once
from tests.pages import fields_of

NEW, FORM = "/games/full-mech/new/mech/", {"once": "one sending"}


def browser(secret, key=None):
    client = Client()
    client.cookies["csrftoken"] = secret * 32
    if key:
        client.cookies["hangar"] = key
    return client


def test_each_page_has_its_own_once_and_a_post_needs_none(owner):
    for form in (fields_of(owner.get("/").text), fields_of(owner.get("/").text), {}, {}):
        owner.post(NEW, form)
    assert Item.objects.count() == 4


def test_sendings_at_one_moment_apply_once(transactional_db):
    def send(_):
        try:
            reply = browser("a").post(NEW, FORM)
            return reply.url, reply.cookies["hangar"].value
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        replies = set(pool.map(send, range(4)))
    assert replies == {(Item.objects.get().get_absolute_url(), Hangar.objects.get().key)}


def test_a_sending_that_was_cut_short_is_not_done_blindly(owner, monkeypatch):
    monkeypatch.setattr(_once, "PATIENCE_SECONDS", 0)
    owner.post(NEW, FORM)
    Receipt.objects.update(location="")
    assert "See whether it was done" in owner.post(NEW, FORM).text
    assert Item.objects.count() == 1


def test_old_receipts_are_dropped(owner):
    owner.post(NEW, FORM)
    Receipt.objects.update(at=F("at") - _once.KEPT_FOR)
    owner.post(NEW, {"once": "another"})
    assert Receipt.objects.count() == 1


@pytest.mark.parametrize("since", ["another browser", "a new link", "an account"])
def test_a_receipt_gives_the_hangar_only_to_its_sender_and_only_as_it_was(db, since):
    browser("a").post(NEW, FORM)
    if since == "a new link":
        Hangar.objects.update(key=new_key())
    if since == "an account":
        Hangar.objects.update(user=User.objects.create_user("rook"))
    assert "hangar" not in browser("b" if since == "another browser" else "a").post(NEW, FORM).cookies


def test_the_browser_that_missed_its_new_link_gets_it_on_any_page(hangar, mech):
    browser("a", hangar.key).post("/account/replace-link/", FORM)
    for page in ("/hangar/", mech.get_absolute_url()):
        assert browser("a", hangar.key).get(page).cookies["hangar"].value == Hangar.objects.get().key
        assert "hangar" not in browser("b", hangar.key).get(page).cookies


def test_a_dead_key_never_leads_into_a_hangar_that_it_only_visited(hangar, mech, stranger):
    browser("a", hangar.key).post(f"/hangar/open/{stranger.hangar.key}/", FORM)
    Hangar.objects.filter(pk=hangar.pk).update(key=new_key())
    assert "hangar" not in browser("a", hangar.key).get("/hangar/").cookies
