"""Every ordinary form that writes, and what pressing it is meant to do: for the sweeps over forms.

Each function of `CASES` prepares a hangar and gives a `Press`.
"""

from tests.page_forms import accounts, army, bringing, hangar, items, live, matches
from tests.page_forms.buttons import buttons_of
from tests.page_forms.cases import CASES, everything

__all__ = [
    "CASES",
    "accounts",
    "army",
    "bringing",
    "buttons_of",
    "everything",
    "hangar",
    "items",
    "live",
    "matches",
]
