"""For tests of stored matches, through Django's client."""

from django.test import Client

from games import log
from games.files.entries import Entry, Rolled
from games.files.moments import state_of
from games.models import Event, Match, Seat


def start_match(hangar, opening):
    """`opening` comes from `support.opening_for` or `support.sample_opening`."""
    return log.begin(hangar, opening)


def seat_of(match, role):
    """The role is "A", "B", "both" or "watch". The seat's copy of the match is fresh."""
    return Seat.objects.select_related("match").get(match=match, role=role)


def url_of(match, role, page=""):
    return seat_of(match, role).get_absolute_url() + page


def head_of(match):
    return Event.of(Match.objects.get(pk=match.pk)).latest_moment()


def state_now(match):
    return state_of(match.opening.referee, head_of(match))


def post(match, role="both", **fields):
    """Sends a board's form as the page's script does, and returns the reply's JSON."""
    seat = seat_of(match, role)
    fields.setdefault("seen", seat.match.head)
    return (
        Client()
        .post(seat.get_absolute_url(), fields, headers={"HX-Request": "true", "Host": "localhost"})
        .json()
    )


def play_at_random(match, chance, most):
    """Appends legal actions with the app's dice, until there is a winner or `most` are taken."""
    seat, last, referee = seat_of(match, "both"), head_of(match), match.opening.referee
    for _ in range(most):
        if last.winner:
            break
        entry = Entry(referee.random_action(state_of(referee, last), chance), Rolled())
        last = log.append(seat, last, log.Request(entry, app_dice=True, app_deck=True))
    return last


def post_all(match, actions, role="both"):
    for action in actions:
        reply = post(match, role, **action)
        assert reply["result"] == "done", reply
