"""Drawing a card, and gambling or passing on it."""

from builder.rules.mechstorm.cards import DECK, Card
from games.referees.contract import Step
from games.referees.dice import Dice, Figure
from games.referees.mechstorm.actions import Draw, Gamble
from games.referees.mechstorm.state import StormState
from games.referees.mechstorm.table import Match
from games.referees.mechstorm.words import counted
from games.referees.refusals import Refusal, require


def draw(match: Match, state: StormState, action: Draw, dice: Dice) -> Step[StormState]:
    if state.to_act:
        left = counted(state.activations, "activation")
        action.in_turn(False, f"{match.names[state.to_act]} still has {left} to use or pass.")
    shuffled = not state.deck
    card = Card(dice.draw("The card drawn", state.deck or DECK))
    state = state.in_a_round().changed(
        drawn=(card.code,) if shuffled else (*state.drawn, card.code),
        card=card.code,
        activations=card.activations,
        may_gamble=card.gamble_die is not None,
    )
    if card.side is None:
        if any(now.activated for now in state.units.values()):
            state = state.without_counters()
        line = "A joker: all counters come off."
    else:
        offer = f", or a gamble of D{card.gamble_die}" if card.gamble_die else ""
        line = (
            f"The {card.name}: {match.names[card.side]} has {counted(card.activations, 'activation')}{offer}."
        )
    return Step(state, (line, "The deck had run out, and was shuffled.") if shuffled else (line,))


def shuffle(state: StormState) -> Step[StormState]:
    require(state.drawn, "The deck is already whole.")
    return Step(state.changed(drawn=()), (f"The players shuffle all {len(DECK)} cards back into the deck.",))


def gamble(match: Match, state: StormState, action: Gamble, dice: Dice) -> Step[StormState]:
    card = state.showing
    if card is None or card.side is None or card.gamble_die is None:
        raise Refusal("Only a face card or an ace offers a gamble.")
    action.in_turn(state.may_gamble, "A gamble is declared once, before any activation.")
    die = card.gamble_die
    (roll,) = dice.outcome(Figure("Activations won", die, 1)) or dice.roll("Gamble for activations", die)
    won = f"{counted(roll, 'activation')} in place of {card.activations}"
    return Step(
        state.changed(activations=roll, may_gamble=False),
        (f"{match.names[card.side]} gambles on a D{die}: {won}.",),
    )


def pass_up(match: Match, state: StormState) -> Step[StormState]:
    if state.to_act is None:
        raise Refusal("There is no activation to pass up. Draw a card.")
    line = f"{match.names[state.to_act]} passes up {counted(state.activations, 'activation')}."
    return Step(state.changed(activations=0, may_gamble=False), (line,))
