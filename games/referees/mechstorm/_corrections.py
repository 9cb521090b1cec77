"""What follows from a correction in Mechstorm, and the corrections that the rules would take back."""

from collections.abc import Collection

from builder.rules.mechstorm.cards import DECK, Card
from games.referees.contract import side_of
from games.referees.mechstorm.state import StormState
from games.referees.mechstorm.table import Match
from games.referees.mechstorm.words import counted
from games.referees.refusals import require


def _deck_mended(before: StormState, state: StormState) -> tuple[StormState, list[str]]:
    if before.card and not before.drawn:
        # Since the draw, the players have shuffled every card back.
        return state, []
    kept = before.drawn[:-1] if before.card else before.drawn
    lines = [f"The {Card(before.drawn[-1]).name} goes back into the deck."] if before.card else []
    if card := state.showing:
        require(
            kept.count(card.code) < DECK.count(card.code),
            f"The {card.name} is not in the deck: it was drawn earlier. Shuffle first if it has gone back.",
        )
        kept = (*kept, card.code)
    return state.changed(drawn=kept), lines


def _on_offer(before: StormState, card: Card) -> tuple[int, bool]:
    """The activations and the gamble of the card that was really drawn, less what its side has used."""
    old = before.showing
    if old is None or old.side != card.side:
        return card.activations, card.gamble_die is not None
    if old.activations == card.activations:
        return before.activations, before.may_gamble
    used = max(0, old.activations - before.activations)
    untouched = before.may_gamble if old.gamble_die else not used
    return max(0, card.activations - used), untouched and card.gamble_die is not None


def card_mended(
    match: Match, before: StormState, state: StormState, given: Collection[str]
) -> tuple[StormState, list[str]]:
    """As if the corrected card had been drawn. Activations and a gamble that were `given` stay as given."""
    if state.card == before.card:
        return state, []
    state, lines = _deck_mended(before, state)
    card = state.showing
    if card is None:
        return state, lines
    if before.card is None:
        state = state.in_a_round()
    offer = dict(zip(("activations", "may_gamble"), _on_offer(before, card), strict=True))
    state = state.changed(**{key: value for key, value in offer.items() if key not in given})
    if card.side:
        gamble = f", or a gamble of D{card.gamble_die}" if state.may_gamble and state.activations else ""
        lines.append(f"{match.names[card.side]} has {counted(state.activations, 'activation')} left{gamble}.")
        if before.showing and before.showing.is_joker and before.round_over:
            lines.append("The counters that the joker took off stay off: undo its draw to have them back.")
    elif any(now.activated for now in state.units.values()):
        state = state.without_counters()
        lines.append("A joker: all counters come off.")
    return state, lines


def objection(match: Match, state: StormState, path: str) -> str | None:
    if path.startswith("units."):
        _, unit, key = path.split(".")
        label, side = match.label(unit), side_of(unit)
        if not state.units[unit].figures:
            lacks = "shields" if key == "shields" else "counter"
            return f"{label} has no figures left, so it can have no {lacks}. Correct its figures too."
        alone = not any(now.activated for each, now in state.units.items() if each != unit)
        if alone and not state.ready(side):
            return f"{label} is all that {match.names[side]} has left, so its counter would come off at once."
        return None
    card = state.showing
    if card is None or card.side is None:
        return f"{'A joker gives no activations' if card else 'No card is showing'}. Correct the card too."
    if path == "may_gamble" and card.gamble_die is None:
        return "Only a face card or an ace offers a gamble."
    if path == "may_gamble" and not state.activations:
        return "A gamble needs an activation left on the card."
    return f"That would end the {'match' if state.last_standing else 'round'}, and the card's activations."
