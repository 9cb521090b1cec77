"""Turns of phrase that every game needs."""

_PLURALS = {"die": "dice", "hex": "hexes"}


def counted(number: int, noun: str) -> str:
    return f"{number} {noun if number == 1 else _PLURALS.get(noun, noun + 's')}"
