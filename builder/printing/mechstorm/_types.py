"""What paper says of a type that house rules add, or have lost."""

from builder.rules.mechstorm.army import Unit


def likeness(unit: Unit) -> str:
    """An opponent needs it to find the roll."""
    profile = unit.profile
    return f"{profile.title}: shot at as a {profile.like}" if profile.like and not unit.missing else ""


def fault_of(unit: Unit) -> str:
    return f"These rules lack the type “{unit.type}”." if unit.missing else ""
