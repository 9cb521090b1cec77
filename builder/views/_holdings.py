"""What a hangar holds, shown before it is moved or deleted."""

from builder.models import Hangar
from builder.views._browser import digest

_MOST_NAMES = 8


def _things_in(hangar: Hangar) -> list[tuple[str, str]]:
    """The id and name of each design, army, match, open invitation, live game, trial and league."""
    things = list(hangar.items.order_by("-updated").values_list("id", "name"))
    matches = hangar.matches.all() | hangar.guest_matches.all()
    for key, first, second in matches.order_by("-updated").values_list("id", "name_a", "name_b"):
        things.append((key, f"The match {first} v {second}"))
    invitations = (hangar.invitations.all() | hangar.guest_invitations.all()).filter(match=None)
    for key, host in invitations.values_list("pk", "name_a"):
        things.append((key, f"An invitation from {host}"))
    for key, name in hangar.live_games.order_by("-updated").values_list("id", "name"):
        things.append((key, f"Live sheets of {name}"))
    for key, title in hangar.trials.order_by("-created").values_list("id", "title"):
        things.append((key, f"The trial “{title}”"))
    organised, played = (
        rows.values_list("league", "league__name") for rows in (hangar.organising, hangar.league_players)
    )
    for key, name in sorted(organised.union(played)):
        things.append((key, f"A place in the league “{name}”"))
    return things


class Holdings:
    def __init__(self, hangar: Hangar) -> None:
        things = _things_in(hangar)
        self.hangar = hangar
        self.count = len(things)
        self.names = [name for _, name in things[:_MOST_NAMES]]
        self.more = self.count - len(self.names)
        self.seen = digest(hangar.pk, sorted(key for key, _ in things))
        """A form sends this back, so that an answer never covers things that were not asked about."""
