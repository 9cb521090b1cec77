"""A first Circuit of The Epishell Wars."""

from builder.rules.epishell.army import GAME
from builder.rules.epishell.samples import ARMIES
from builder.rules.epishell.scenarios import CINDER_FLATS
from games._lessons.forces import opening_of
from games._lessons.rehearsal import Cue
from games.referees.epishell.state import Allot, Deploy, EpishellSetup, Fire, Move, Ready

_SHELLS = {shell.name: shell for army in ARMIES for shell in army.units}
_FORCES = {"Orange": (_SHELLS["Wick"], _SHELLS["Vesper"]), "Blue": (_SHELLS["Skerry"], _SHELLS["Bollard"])}
OPENING = opening_of(GAME, _FORCES, EpishellSetup(map=CINDER_FLATS), squad_size=2)

SCRIPT = {
    "place Wick": Cue(Deploy(unit="A1", to="1015")),
    "place Vesper": Cue(Deploy(unit="A2", to="1315")),
    "place Skerry": Cue(Deploy(unit="B1", to="1202")),
    "place Bollard": Cue(Deploy(unit="B2", to="0802")),
    "first ready": Cue(Ready(side="A")),
    "second ready": Cue(Ready(side="B")),
    "first allots": Cue(Allot(side="A", move=("A1",), fire=("A2",))),
    "second allots": Cue(Allot(side="B", move=("B1",), fire=("B2",))),
    "into smoke": Cue(Move(unit="B1", to="1207", facing="S")),
    "dash": Cue(Move(unit="A1", to="1008", facing="N")),
    "edge forward": Cue(Move(unit="A2", to="1313", facing="N")),
    "long shot": Cue(Fire(unit="A2", target="B1"), (1, 12, 5)),
    "close in": Cue(Move(unit="B2", to="0804", facing="S")),
    "reply": Cue(Fire(unit="B2", target="A1"), (6, 2, 7)),
}
