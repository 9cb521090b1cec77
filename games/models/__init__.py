from games.models._league import HandedList, League, LeagueRules, Notice, Organiser, Player
from games.models._pairing import Battle, Pairing, Refit
from games.models._trial import Trial, TrialMatch
from games.models.event import Event
from games.models.invitation import Invitation
from games.models.match import Match
from games.models.seat import Seat

__all__ = [
    "Battle",
    "Event",
    "HandedList",
    "Invitation",
    "League",
    "LeagueRules",
    "Match",
    "Notice",
    "Organiser",
    "Pairing",
    "Player",
    "Refit",
    "Seat",
    "Trial",
    "TrialMatch",
]
