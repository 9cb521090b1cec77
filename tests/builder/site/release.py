"""Keeps a release's database and backup, which every later version must open. At each release, run:

python -m tests.builder.site.release tests/fixtures/site-VERSION
"""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from tests.serving import Site, Visitor

NAME, PASSWORD = "żółw", "walking tank parade"
AWKWARD = "Молот '); -- %s \\ 🦾"


def fill():
    """One account with something of every kind. Prints the links that answer as JSON."""
    from django.contrib.auth.models import User

    from builder.models import Hangar, Share
    from builder.models._tag import set_tags
    from builder.models.stowing import stow
    from builder.rules.table import GAMES
    from games import log
    from games.files.entries import Entry, Rolled
    from games.models import Event
    from games.referees.play import Undo, random_match
    from tests.games.support import sample_opening
    from tests.live_games import begin
    from tests.photographs import photograph

    hangar = Hangar.objects.create(user=User.objects.create_user(NAME, password=PASSWORD))
    for key, game in GAMES.items():
        samples = game.part("builder.rules.{}.samples")
        for record in (*samples.DESIGNS[:2], samples.ARMIES[0]):
            item = stow(hangar, record)
            item.commit(item.content.but(name=AWKWARD), 1)
            if record is samples.ARMIES[0]:
                photograph(item)
                set_tags(item, [AWKWARD])
                begin(item, followed=1)
            for frozen in (None, record.as_json()):
                print(Share.objects.create(item=item, frozen=frozen).get_absolute_url())
        seat = log.begin(hangar, sample_opening(key)).seats.get(role="both")
        played = random_match(seat.match.opening.referee, Random(1), 12)
        entries = [
            Entry(action, Rolled(dice=tuple(dice.results), card=dice.card)) for action, dice, _ in played
        ]
        for entry in (*entries, Entry(Undo(), Rolled())):
            log.append(seat, Event.of(seat.match).latest_moment(), log.Request(entry))
        print(seat.get_absolute_url())


def fill_further():
    """What only a release's fixtures have. Prints the addresses that answer their owner as JSON."""
    from builder.models import Hangar
    from builder.rules.table import GAMES
    from tests.games.leagues.release import whole_campaign
    from tests.world import furnish

    hangar = Hangar.objects.get(user__username=NAME)
    world = furnish(hangar)
    leagues = [whole_campaign(hangar, key, AWKWARD) for key in GAMES]
    # Their links were made without the page that measures them.
    for item in hangar.items.all():
        item._measure()
    seats = [match.seats.get(role="watch") for match in hangar.matches.order_by("created")]
    kept = {
        "files": [each.get_absolute_url() for each in (*world.items, *seats, *leagues)],
        "pages": [
            *(each.get_absolute_url() for each in (*world.trials, *world.live_games, *world.invitations)),
            *(f"{each.get_absolute_url()}players/{each.players.first().pk}/force/" for each in leagues),
        ],
    }
    print(json.dumps(kept))


def signed_in(server):
    visitor = Visitor(server.port)
    visitor.get("/account/sign-in/")
    assert visitor.post("/account/sign-in/", {"name": NAME, "password": PASSWORD}).status == 302
    return visitor


def fill_site(site):
    return site.python("from tests.builder.site.release import fill; fill()").split()


def keep(folder):
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        site = Site(Path(scratch))
        site.run("migrate")
        links = fill_site(site)
        owned = json.loads(site.python("from tests.builder.site.release import fill_further; fill_further()"))
        site.run("backup", folder / "backup.zip")
        with closing(sqlite3.connect(site.data / "mechwright.sqlite3")) as database:
            database.execute("VACUUM INTO ?", [str(folder / "mechwright.sqlite3")])
        with site.serving("--no-browser") as server:
            answers = {link: json.loads(Visitor(server.port).get(f"{link}json/").body) for link in links}
            owner = signed_in(server)
            owned["files"] = {link: json.loads(owner.get(f"{link}json/").body) for link in owned["files"]}
    for name, content in (("links", answers), ("owned", owned)):
        (folder / f"{name}.json").write_text(json.dumps(content, separators=(",", ":")))


if __name__ == "__main__":
    keep(Path(sys.argv[1]).resolve())
