from games.models._trial import Trial, TrialMatch
from games.models.event import Event
from games.models.invitation import Invitation
from games.models.match import Match
from games.models.seat import Seat

__all__ = ["Event", "Invitation", "Match", "Seat", "Trial", "TrialMatch"]
