from argparse import ArgumentParser, Namespace

from builder.site import database
from builder.site.links import on_this_site
from builder.site.stopping import stop


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the account's name")


def run(arguments: Namespace) -> int:
    database.open_for_queries()
    from django.contrib.auth.models import User

    from builder.forms.accounts import folded
    from builder.views.accounts.resetting import reset_path

    user = User.objects.filter(username=folded(arguments.name)).first()
    if user is None:
        stop(f"There is no account named {arguments.name!r}. The `hangars` command lists them.")
    print(f"Give this link to {user.username}. It works once, within a day.")
    print(on_this_site(reset_path(user)))
    return 0
