"""A search of a hangar of 2,000 designs beside one of 200. Run by itself, it lists every search."""

from tests.benchmarks.measure import Browser, row, set_up_site, side_by_side

# Each shows as many things in one hangar as in the other.
SEARCHES = (
    "",
    "q=laser",
    "q=large+laser+mk+auto&sort=name",
    "q=painted",
    "q=ecorcheur",
    "q=nothing+has+this",
    "tag=painted&sort=points",
    "unit_class=medium&speed_from=4&speed_to=8&sort=class",
    "points_from=200&points_to=400&sort=points-asc",
    "points_from=9000",
    "fits={army}&sort=points",
    "sort=damage24&page=3",
)


def _each():
    set_up_site()

    from builder.models import Hangar
    from builder.models.stowing import stow
    from builder.rules.full_mech.samples import DESIGNS
    from tests.big_hangar import fill

    def searching(size):
        hangar = Hangar.objects.create()
        stow(hangar, DESIGNS[0].but(name="Écorcheur"))
        browser, army = Browser(hangar), fill(hangar, size)[0]
        return lambda query: lambda: browser.ask(f"/hangar/?{query.format(army=army.id)}")

    large, small = searching(2000), searching(200)
    for query in (f"view={view}&{search}" for search in SEARCHES for view in ("tiles", "table")):
        yield row(query, *side_by_side(large(query), small(query), 20), 1.5)


def rows():
    measured = sorted(_each(), key=lambda each: each.ratio)
    name = f"A search of 2,000 mechs, beside one of 200: the {{}} of {len(measured)}"
    return [
        measured[len(measured) // 2]._replace(name=name.format("median")),
        measured[-1]._replace(name=name.format("worst")),
    ]


if __name__ == "__main__":
    for each in _each():
        print(f"{each.measured * 1000:5.1f} ms {each.beside * 1000:5.1f} ms {each.ratio:.2f}× {each.name}")
