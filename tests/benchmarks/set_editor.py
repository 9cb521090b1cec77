"""Typing in a full set of house rules, in a hangar of 5,000 beside one of 50.

uv run python -m tests.benchmarks.set_editor
"""

from itertools import cycle

from tests.benchmarks.measure import Browser, row, set_up_site, side_by_side


def _editor(size):
    """Gives a keystroke and the opening of a row, in a hangar that has half its lists under the set."""
    from builder.models import ArmyList, Hangar, MechDesign
    from builder.models.stowing import stow
    from builder.rules import limits
    from tests.big_hangar import fill
    from tests.house_rules import CLUB_RULES, RAIL_GUN
    from tests.pages import fields_of

    hangar = Hangar.objects.create()
    guns = [RAIL_GUN | {"type": f"gun-{n}", "title": f"Gun {n}"} for n in range(limits.NEW_IN_HOUSE_RULES)]
    item = stow(hangar, CLUB_RULES.but(weapons=guns))
    fill(hangar, size * 9 // 10)
    for model in (MechDesign, ArmyList):
        half = list(model.objects.filter(hangar=hangar).values_list("pk", flat=True))[::2]
        model.objects.filter(pk__in=half).update(house_rules=item.id)
    browser, url, masses = Browser(hangar), item.get_absolute_url(), cycle("789")
    fields = fields_of(browser.ask(url)) | {"open": "9"}

    def post(op, **typed):
        fields.update(typed)
        reply = browser.ask(url, {**fields, "op": op}, hx_request="true")
        fields["revision"] = reply.split('name="revision" value="')[1].split('"')[0]

    return lambda: post("", **{"entries-9-mass": next(masses)}), lambda: post("open:9")


def rows():
    set_up_site()
    pairs = zip(("A keystroke", "Opening a weapon"), _editor(5000), _editor(50), strict=True)
    return [
        row(
            f"{name} in a full set, in a hangar of 5,000 beside one of 50", *side_by_side(large, small, 20), 2
        )
        for name, large, small in pairs
    ]


if __name__ == "__main__":
    for each in rows():
        print(f"{each.measured * 1000:5.1f} ms {each.beside * 1000:5.1f} ms {each.ratio:.2f}× {each.name}")
