from argparse import ArgumentParser, Namespace

from builder.site import database
from builder.site.links import on_this_site, private_path


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "count", nargs="?", type=int, default=1, choices=range(1, 101), metavar="N", help="players, up to 100"
    )


def run(arguments: Namespace) -> int:
    database.open_for_queries()
    from builder.models import Hangar

    for _ in range(arguments.count):
        print(on_this_site(private_path(Hangar.objects.create())))
    return 0
