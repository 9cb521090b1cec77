"""The ways in which an action is turned down. A refused action changes nothing."""


class Refusal(Exception):
    """The rules forbid it. The message is one sentence for the player, with the reason."""


class OutOfTurn(Refusal):
    """Only the order of play forbids it, so the players may insist with `out_of_turn`."""


def require(condition: object, reason: str) -> None:
    if not condition:
        raise Refusal(reason)
