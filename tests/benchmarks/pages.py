"""The speed of the designer and the hangar."""

from itertools import count

from tests.benchmarks.measure import Browser, row, set_up_site, side_by_side
from tests.pages import BULWARK, fields_of


def _mech(hangar, **changes):
    from builder.models.stowing import stow
    from builder.rules.full_mech.mech import Mech

    return stow(hangar, Mech(**{**BULWARK, **changes}))


def designer_change(hangar):
    """Gives a function that types a new armor value into an open designer, as its script would."""
    browser, url = Browser(hangar), _mech(hangar).get_absolute_url()
    fields, revisions = fields_of(browser.ask(url)), count(1)

    def change():
        revision = next(revisions)
        typed = {**fields, "armor": revision % 30, "revision": revision, "op": ""}
        assert f'name="revision" value="{revision + 1}"' in browser.ask(url, typed, hx_request="true")

    return change


def _designer():
    from builder.models import Hangar

    hangar = Hangar.objects.create()
    browser, mount, numbers = Browser(hangar), _mech(hangar).mounts.first(), count()

    def bare():
        typed = {
            "position": 0,
            "type": "missile",
            "size": "large",
            "arcs": "front",
            "ammo_mass": next(numbers),
        }
        browser.ask(f"/bare/save/{mount.pk}/", typed)

    name = "A change in the designer, beside a bare view that validates a form and saves one row"
    return row(name, *side_by_side(designer_change(hangar), bare, 300), 3)


def _hangar():
    from django.db import transaction

    from builder.models import Hangar

    def first_page(size):
        hangar = Hangar.objects.create()
        with transaction.atomic():
            for number in range(size):
                _mech(hangar, name=f"Mech {number}", mass=100 + number % 100)
        browser = Browser(hangar)
        return lambda: browser.ask("/hangar/")

    name = "The first page of a hangar of 2,000 mechs, beside one of 200"
    return row(name, *side_by_side(first_page(2000), first_page(200), 40), 1.5)


def rows():
    set_up_site()
    return [_designer(), _hangar()]
