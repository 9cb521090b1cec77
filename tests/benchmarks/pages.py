"""The speed of the editors and the hangar."""

from itertools import count, cycle, islice

from tests.benchmarks.measure import Browser, row, set_up_site, side_by_side
from tests.pages import BULWARK, fields_of


def _mech(hangar, **changes):
    from builder.models.stowing import stow
    from builder.rules.full_mech.mech import Mech

    return stow(hangar, Mech(**{**BULWARK, **changes}))


def _typing(item, field):
    """Gives a function that types a new number into that field of an open editor, as its script would."""
    browser, url = Browser(item.hangar), item.get_absolute_url()
    fields, revisions = fields_of(browser.ask(url)), count(1)

    def change():
        revision = next(revisions)
        typed = {**fields, field: revision % 30 + 1, "revision": revision, "op": ""}
        assert f'name="revision" value="{revision + 1}"' in browser.ask(url, typed, hx_request="true")

    return change


def designer_change(hangar):
    return _typing(_mech(hangar), "armor")


def army_change(hangar, size):
    """A new count for the first of so many different mechs."""
    from builder.models.stowing import stow
    from builder.rules.full_mech.army import FullMechArmy
    from builder.rules.full_mech.samples import DESIGNS

    designs = enumerate(islice(cycle(DESIGNS), size))
    units = [{**dict(design), "name": f"Mech {n}", "armor": design.armor - n // 8} for n, design in designs]
    return _typing(stow(hangar, FullMechArmy(name="Army", points_limit=None, units=units)), "units-0-count")


def _army():
    from builder.models import Hangar

    changes = (army_change(Hangar.objects.create(), size) for size in (50, 5))
    return row("A change to an army of 50 different mechs, beside one of 5", *side_by_side(*changes, 60), 3)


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
    return row(name, *side_by_side(designer_change(hangar), bare, 300), 4)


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
    return [_designer(), _army(), _hangar()]
