"""What an odds question and a loadout request have in common."""

from typing import Any, Literal

from pydantic import ValidationInfo, field_validator

from builder.rules._personal import unwritten
from builder.rules.full_mech._house_rules import FullMechHouseRules
from builder.rules.full_mech.mech import _handed
from builder.rules.full_mech.rulings import DEFAULT_RULINGS, FullMechRulings
from builder.rules.records import Record


class AboutMechs(Record):
    game: Literal["full-mech"] = "full-mech"
    rulings: FullMechRulings = DEFAULT_RULINGS
    house_rules: FullMechHouseRules | None = unwritten(None)
    """It binds the mechs, which stand after it. Without it, a mech keeps any set that it carries."""

    @field_validator("attacker", "target", "mech", mode="before", check_fields=False)
    @classmethod
    def _under_its_house_rules(cls, mech: Any, info: ValidationInfo) -> Any:
        if not (given := info.data.get("house_rules")):
            return mech
        return _handed({**mech, "house_rules": None} if isinstance(mech, dict) else mech, given)
