"""What a case says of a form, and what the cases share."""

from collections.abc import Callable
from dataclasses import dataclass, field

from django.apps import apps
from django.contrib.auth.models import User
from django.core import mail

from builder.models import Hangar
from builder.models.stowing import stow
from builder.rules.full_mech.samples import DESIGNS
from builder.rules.table import GAMES
from tests.browser.sweeping import IS_WHOLE
from tests.pages import stored

PASSWORD, NEW_PASSWORD = "walking tank parade", "six legs are good"
MECH, GAME = DESIGNS[0], GAMES["full-mech"]
PLAYING, TRYING = ("Match", "Event"), ("Trial", "TrialMatch")
CASES = {}


@dataclass
class Press:
    page: str
    button: str
    """The start of its name."""
    done: Callable[[], bool]
    """Whether what was meant has happened exactly once."""
    first: Callable[[], object]
    """What another device does while the page is open."""
    says: str = ""
    """Then the answer has these words, and nothing changes. Without them it is `done` all the same."""
    typed: dict[str, str | list[str]] = field(default_factory=dict)
    """A list has the values of all the boxes of that name, which are ticked."""
    before: str = ""
    """A button to press on the way."""
    visitor: str = "owner"
    """Or "new", who has no hangar."""
    holds: Callable[[], Hangar | None] | None = None
    """The hangar that the browser has afterwards, if that changes."""
    goes_on: tuple[str, ...] = ()
    """The models in which the computer goes on working afterwards."""


def everything(but=()):
    """All that is stored or sent, but for the books kept of requests."""
    models = (each for each in apps.get_models() if each.__name__ not in ("Receipt", "SignInAttempt", *but))
    return [len(mail.outbox), *(list(model._base_manager.order_by("pk").values()) for model in models)]


def case(control):
    def register(prepare):
        CASES[prepare.__name__] = prepare
        prepare.control = control
        return prepare

    return register


def in_turn(turn, turns):
    """Every case but the leagues', which are many and alike, and so share out the faults in a usual run."""
    leagues = [name for name, each in CASES.items() if each.control.startswith("league")]
    return [name for name in CASES if IS_WHOLE or name not in leagues or name in leagues[turn::turns]]


def rename(item):
    item = stored(item)
    item.commit(item.content.but(name=f"{item.name} II"), item.revision)


def binned(hangar, record=MECH):
    item = stow(hangar, record)
    item.set_deleted(True)
    return item


def make_account(hangar=None):
    hangar = hangar or Hangar.objects.create()
    hangar.user = User.objects.create_user("rook", "rook@example.org", PASSWORD)
    hangar.save()
    return hangar


def elsewhere():
    return Hangar.objects.create(is_home=True)


def newest_hangar():
    return Hangar.objects.filter(is_home=False).latest("pk")


def counts(model, number, **conditions):
    return lambda: model.objects.filter(**conditions).count() == number
