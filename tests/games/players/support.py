"""For tests and benchmarks of the computer players."""

from games.players._contest import contest
from games.players._contract import Decision, Player
from games.players._table import OPPONENTS


class RandomPlayer(Player):
    def decide(self, state, side, chance):
        while True:
            action = self.referee.random_action(state, chance)
            if self.referee.actor(state, action) in (None, side):
                return Decision(action)


def player(opening, level):
    kind = RandomPlayer if level == "random" else OPPONENTS[opening.game].players[level]
    return kind(opening.referee)


def played(opening, a="veteran", b="veteran", seed=0):
    """Every action of one match."""
    return list(contest(opening.referee, {"A": player(opening, a), "B": player(opening, b)}, seed))
