"""What must hold of any match, in every game."""

import json
from contextlib import suppress
from random import Random

import jsonschema
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from builder.exchange.reading import parse_json
from builder.rules.table import GAMES
from games import archive, log
from games.files.changes import compact
from games.files.entries import Entry, Rolled
from games.files.match_file import read_match
from games.files.moments import first_moment, state_of
from games.files.replay import replay
from games.models import Event, Match
from games.referees.corrections import check_bounds, value_at
from games.referees.dice import Dice
from games.referees.play import Correct, Note, Undo, play, random_match
from games.referees.refusals import Refusal
from games.secrecy import moments_for
from tests.games.seats import head_of, play_at_random, seat_of, start_match, url_of
from tests.games.support import opening_for, sample_armies, sample_opening

every_game = pytest.mark.parametrize("game", GAMES)
seeds = st.integers(0, 2**32)
# Each example is a whole match, and a smaller seed makes no simpler one.
a_few = settings(max_examples=max(2, settings.default.max_examples // 12), phases=[Phase.generate])


def any_opening(game, chance):
    rulings = {each.key: chance.choice(each.options).value for each in GAMES[game].rulings.switches()}
    return opening_for(*chance.choices(sample_armies(game), k=2), rulings)


def any_correction(referee, state, chance):
    value = chance.choice(referee.values(state))
    if value.choices:
        setting = chance.choice(value.choices)[0]
    elif isinstance(present := value_at(state.as_json(), value.path), bool):
        setting = not present
    else:
        setting = chance.choice([value.low, value.high, chance.randint(value.low, value.high)])
    return Correct(values={value.path: setting})


def eventful(match, chance, steps):
    """Random play with undos, notes and corrections. Checks each undo against the states that stood."""
    seat, last, referee = seat_of(match, "both"), head_of(match), match.opening.referee
    stood = [last.state]
    for _ in range(steps):
        state, kind = state_of(referee, last), chance.random()
        if last.depth and (kind < 0.1 or state.winner):
            action = Undo(steps=chance.randint(1, min(last.depth, 4)))
        elif kind < 0.13:
            action = Note(text="Cocked die")
        elif kind < 0.2:
            action = any_correction(referee, state, chance)
        else:
            action = referee.random_action(state, chance)
        try:
            last = log.append(seat, last, log.Request(Entry(action, Rolled()), app_dice=True, app_deck=True))
        except Refusal:
            assert isinstance(action, Correct)
            continue
        if isinstance(action, Undo):
            del stood[-action.steps :]
            assert last.state == stood[-1]
        else:
            stood.append(last.state)
    return seat.match


@every_game
@a_few
@given(seed=seeds)
def test_undo_restores_exactly_and_replay_gives_the_stored_states(hangar, game, seed):
    chance = Random(seed)
    match = eventful(start_match(hangar, any_opening(game, chance)), chance, 90)
    stored = list(Event.of(match).moments())
    data = archive.export(match) | {"actions": [moment.action for moment in stored[1:]], "log": None}
    file = read_match(data)
    start = first_moment(file.opening.referee)
    replayed = [start, *replay(file.opening.referee, [start], file.entries)]
    assert [json.loads(each.state) for each in replayed] == [json.loads(each.state) for each in stored]
    assert [(each.hits, each.strength, each.depth) for each in replayed] == [
        (each.hits, each.strength, each.depth) for each in stored
    ]


@every_game
@a_few
@given(seed=seeds)
def test_a_download_loads_again_the_same(hangar, game, seed):
    chance = Random(seed)
    match = eventful(start_match(hangar, any_opening(game, chance)), chance, 60)
    content = compact(archive.export(match)).encode()
    loaded = Match.objects.get(pk=archive.store(hangar, archive.read(parse_json(content))).pk)
    assert list(Event.of(loaded).moments()) == list(moments_for(match, None))
    assert archive.export(loaded) == json.loads(content)
    assert (loaded.winner, loaded.turn) == (match.winner, match.turn)
    assert loaded.returned == [list(throw) for throw in match.returned]
    assert len(content) <= loaded.file_bytes


@every_game
@a_few
@given(seed=seeds)
def test_play_and_corrections_reach_only_states_that_a_file_may_hold(game, seed):
    chance = Random(seed)
    referee = any_opening(game, chance).referee
    state = referee.start()
    for _ in range(150):
        if chance.random() < 0.3:
            with suppress(Refusal):
                state = play(referee, state, any_correction(referee, state, chance), Dice()).state
        else:
            before = state.model_dump_json()
            step = play(referee, state, referee.random_action(state, chance), Dice(chance=chance))
            assert state.model_dump_json() == before and step.lines
            state = step.state
        assert referee.state_type.model_validate(state.as_json()) == state
        referee.check(state)
        check_bounds(referee, state, state.as_json())
        if state.winner:
            break
        assert referee.go(state).sides


@every_game
def test_random_play_ends(game):
    *_, (_, _, last) = random_match(sample_opening(game).referee, Random(1), 4_000)
    assert last.state.winner


@every_game
def test_a_download_fits_the_published_schema(hangar, game):
    match = eventful(start_match(hangar, sample_opening(game)), Random(2), 25)
    validator = jsonschema.Draft202012Validator(archive.schema())
    data = archive.export(match)
    assert validator.is_valid(data)
    assert not validator.is_valid(data | {"actions": [{"do": "cheat"}]})


@every_game
def test_every_page_shows_a_match_to_every_seat(client, hangar, game):
    match = start_match(hangar, sample_opening(game))
    play_at_random(match, Random(3), 45)
    for role in ("A", "both", "watch"):
        for page in (
            "",
            "?correcting=A1",
            "?correcting=match",
            "log/",
            "moments/0/",
            "moments/20/",
            "report/",
        ):
            assert client.get(url_of(match, role, page)).status_code == 200, (role, page)
    sheets = client.get(url_of(match, "watch", "print/b/?output=page"))
    assert match.opening.armies["B"].units[0].name in sheets.text
