from argparse import ArgumentParser, Namespace

from django.db.models import Count, Max, OuterRef, Subquery

from builder.site import database
from builder.site.links import on_this_site, private_path
from builder.site.stopping import stop


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--link", type=int, metavar="NUMBER", help="print that hangar's private link")


def _list_hangars() -> None:
    from builder.models import Hangar, Item

    newest = Item.objects.filter(hangar=OuterRef("pk")).order_by("-updated").values("name")[:1]
    hangars = Hangar.objects.select_related("user").annotate(
        things=Count("items"), changed=Max("items__updated"), latest=Subquery(newest)
    )
    print(f"{'Number':>6}  {'Account':<20} {'Things':>6}  {'Changed':<10}  Latest")
    for hangar in hangars.order_by("pk"):
        owner = hangar.user.username if hangar.user else "(home)" if hangar.is_home else "-"
        # A player's text must not steer the host's terminal.
        latest = "".join(filter(str.isprintable, hangar.latest or ""))
        changed = hangar.changed or hangar.created
        print(f"{hangar.pk:>6}  {owner:<20} {hangar.things:>6}  {changed:%Y-%m-%d}  {latest}")


def run(arguments: Namespace) -> int:
    database.open_for_queries()
    from builder.models import Hangar

    if arguments.link is None:
        _list_hangars()
    elif hangar := Hangar.objects.filter(pk=arguments.link).first():
        print(on_this_site(private_path(hangar)))
    else:
        stop(f"There is no hangar number {arguments.link}.")
    return 0
