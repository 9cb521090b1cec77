from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from typing import get_args

import pytest
from django.http import HttpResponse

from builder.site import settings as real_settings
from builder.views import throttle

view = throttle.throttled("pdf")(lambda request: HttpResponse("done"))


@pytest.fixture(autouse=True)
def clock(monkeypatch, settings):
    settings.RATE_LIMITS = {"pdf": (2, 60), "odds": (2, 60)}
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(throttle, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


def test_every_kind_has_a_limit():
    assert set(real_settings.RATE_LIMITS) == set(get_args(throttle.Kind))


def test_a_refusal_says_when_to_come_back_and_is_right(rf, clock):
    assert [view(rf.get("/")).status_code for _ in range(2)] == [200, 200]
    refusal = view(rf.get("/"))
    assert (refusal.status_code, refusal["Retry-After"]) == (429, "30")
    assert "Try again in 30 seconds" in refusal.text and "<h1>" in refusal.text
    clock.now = 29
    assert view(rf.get("/"))["Retry-After"] == "1"
    clock.now = 30.01
    assert [view(rf.get("/")).status_code for _ in range(2)] == [200, 429]


def test_kinds_and_addresses_count_apart_but_one_ipv6_line_is_one(rf):
    statuses = [view(rf.get("/", REMOTE_ADDR=f"2001:db8::{n}")).status_code for n in range(1, 4)]
    assert statuses == [200, 200, 429]
    assert throttle.over_limit(rf.get("/", REMOTE_ADDR="2001:db8::1"), "odds") is None
    assert view(rf.get("/", REMOTE_ADDR="2001:db8:1::1")).status_code == 200


def test_under_htmx_it_is_one_sentence_that_replaces_nothing(rf):
    response = throttle.overloaded(rf.get("/", headers={"HX-Request": "true"}), 7)
    assert (response.status_code, response["Retry-After"], response["HX-Reswap"]) == (503, "7", "none")
    assert response.text == "The server is busy. Nothing is lost. Try again in 7 seconds."


def test_threads_share_one_count(rf):
    with ThreadPoolExecutor(8) as pool:
        statuses = list(pool.map(lambda _: view(rf.get("/")).status_code, range(40)))
    assert statuses.count(200) == 2


def test_the_oldest_address_is_forgotten_to_bound_memory(rf, monkeypatch):
    monkeypatch.setattr(throttle, "MOST_BUCKETS", 3)
    for last in (1, 1, 2, 3, 4):
        view(rf.get("/", REMOTE_ADDR=f"192.0.2.{last}"))
    assert view(rf.get("/", REMOTE_ADDR="192.0.2.1")).status_code == 200


@pytest.mark.parametrize(
    ("kind", "players", "seconds_between"),
    [("read", 200, 0.8), ("write", 50, 1), ("share", 50, 10), ("restore", 20, 10)],
)
def test_a_large_club_at_one_address_meets_no_limit_in_ten_minutes(
    rf, clock, settings, kind, players, seconds_between
):
    settings.RATE_LIMITS = real_settings.RATE_LIMITS
    settings.BROWSER_RATE_LIMITS = real_settings.BROWSER_RATE_LIMITS
    requests = [rf.get("/", headers={"Cookie": f"hangar={player}"}) for player in range(players)]
    while (now := clock.now) < 600:
        assert not any(throttle.over_limit(request, kind) for request in requests), now
        clock.now += seconds_between
