"""Where a Full Mech match is played: on the players' own table, or on one that the app holds."""

from games.boards.contract import SetupForm
from games.referees.contract import Setup
from games.referees.full_mech._setup import FullMechSetup, generated_table


class TableForm(SetupForm):
    def setup(self) -> Setup:
        return FullMechSetup(table=generated_table(1) if self.alone else None)


def described(setup: Setup) -> str:
    return ""
