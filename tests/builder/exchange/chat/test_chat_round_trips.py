"""Chat text comes back as the army that it was written from, whatever it has been through."""

import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.exchange._chat.parts import in_parts, length_of
from builder.exchange._chat.reading import read_text
from builder.exchange.reading import read_army
from builder.exchange.text import STYLES, as_text
from builder.rules._table import RULES
from builder.rules.epishell.catalogue import starter_set
from builder.rules.table import GAMES
from tests import excess
from tests.strategies import ARMIES, without_photos

every_game = pytest.mark.parametrize("key", GAMES)
every_style = pytest.mark.parametrize("style", STYLES.values(), ids=STYLES)
LOOKALIKES = [
    *(
        "A · B",
        "x: 5 pts · y",
        "«a»",
        "»",
        "«",
        "\\",
        "↵",
        "–",
        "2× gun",
        "a, b",
        "(a",
        "b)",
        "**a**",
        "[b]a[/b]",
    ),
    *(
        "```",
        "> a",
        "NOT LEGAL",
        "Command",
        "notes: a",
        "call signs: a",
        "FCS 2",
        "19:30",
        "[list]",
        "[/list]",
    ),
    *("(part 1 of 2)", "(end of part 1)", "Rulings: none", "Catalogue: mine", "Mechstorm · 5 points", "😀"),
    *(
        "- 1 × a: 5 pts · b",
        "a (edited)",
        "[9:14 PM] Rook: hi",
        "Rook — Today at 9:14 PM",
        "@all",
        "…",
        "1. a",
    ),
]


def tidied(value):
    if isinstance(value, dict):
        return {key: tidied(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(tidied, value))
    return re.sub("\r\n?", "\n", value).replace("\xa0", " ") if isinstance(value, str) else value


def carried(army):
    """Less what text leaves out: photographs, spare call signs and pilots, and odd spaces."""

    def one_a_copy(names, count):
        return "\n".join(names[:count]).rstrip("\n").split("\n") if any(names[:count]) else []

    units = [
        {
            **unit.as_json(),
            "name": unit.name.strip(),
            "call_signs": one_a_copy(unit.call_signs, unit.count),
            "personal": {
                "notes": unit.personal.notes,
                "pilots": one_a_copy(unit.personal.pilots, unit.count),
            },
        }
        for unit in without_photos(army).units
    ]
    notes = "\n".join(army.notes.strip().splitlines())
    return army.model_validate(
        tidied({**army.as_json(), "name": army.name.strip(), "notes": notes, "units": units})
    )


def through_a_chat(messages, random):
    random.shuffle(messages)
    frames = (
        "{}",
        "Rook — Today at 9:14 PM\n{}",
        "```\n{}\n```",
        "Rook\n — \n29/12/2026 21:14\nHere it is:\n```md\n{}```\nThoughts?",
        "[9:14 PM] Rook: {}",
        "[quote=Rook]\n{}\n[/quote]",
    )
    text = "\n".join(random.choice(frames).format(message) for message in messages)
    return text.replace("\n", random.choice(["\n", "\r\n"]))


def assert_comes_back(army, style, seed=0):
    text = as_text(army, style)
    messages = in_parts(text, style.around_list)
    assert max(map(length_of, messages)) <= 2_000
    assert read_text(text)[0] == carried(army)
    assert read_text(through_a_chat(messages, Random(seed)))[0] == carried(army)


@every_game
@given(data=st.data(), style=st.sampled_from(list(STYLES.values())), seed=st.integers(0, 99))
def test_a_random_army_comes_back(key, data, style, seed):
    army = data.draw(ARMIES[key])
    assert_comes_back(
        army.but(units=army.as_json()["units"] * data.draw(st.sampled_from([1, 7]))), style, seed
    )


@every_game
@every_style
def test_the_samples_come_back_through_a_forum_that_curls_their_quotes(key, style):
    for army in RULES[GAMES[key]].sample_armies:
        assert read_text(as_text(army, style))[0] == army
        curled = (
            as_text(army.but(notes=""), style).replace('"', "”").replace(" ", "\xa0").replace("\n\n", "\n")
        )
        quoted = "".join(f"> {line}\n" for line in curled.splitlines())
        assert read_text(quoted)[0].check().points == army.check().points


@every_game
@every_style
def test_words_that_look_like_the_texts_own_stay_words(key, style):
    sample = RULES[GAMES[key]].sample_armies[0].as_json()
    for seed, words in enumerate(LOOKALIKES):
        unit = sample["units"][0] | {"name": words, "count": 3, "call_signs": [words, "", words]}
        unit |= {"personal": {"pilots": [words, words], "notes": words}}
        army = sample | {"name": words, "notes": f"{words}\n\n{words}"}
        if "weapons" in unit:
            unit |= {"notes": words, "weapons": [each | {"nickname": words} for each in unit["weapons"]]}
        if "abilities" in unit:
            unit |= {"notes": words, "abilities": words}
        if "catalogue" in army:
            pieces = [{"name": words, "weight": 1, "notes": words}]
            army |= {"catalogue": {"name": words, "notes": words, "equipment": pieces}}
            unit |= {"equipment": [words, words], "pilot": {"name": words}}
        for units in ([unit], []):
            assert_comes_back(read_army(army | {"units": units}), style, seed)


@pytest.mark.parametrize("pieces", [slice(0), slice(None, None, -1), slice(1, None), slice(None)])
def test_a_catalogue_keeps_its_order_and_what_it_lacks(pieces):
    catalogue = starter_set().but(name="House", equipment=starter_set().equipment[pieces])
    squad = RULES[GAMES["epishell"]].sample_armies[1]
    squad = squad.from_stored({**squad.as_json(), "catalogue": catalogue.as_json()})
    assert read_text(as_text(squad, STYLES["plain"]))[0] == squad


@every_style
@pytest.mark.parametrize("words", ["😀", "*@[", "ab c", "👩‍🚀"])
def test_a_line_longer_than_a_message_is_cut_outside_its_marks(style, words):
    army = read_army(excess.largest_army(units=2))
    long = (words * 4_000)[:4_000].strip()
    army = army.but(notes=long, units=[unit.but(notes=long) for unit in army.units])
    assert_comes_back(army, style)
    for part in in_parts(as_text(army, style), style.around_list):
        if style is STYLES["markdown"]:
            bare = re.sub(r"\\[^…]", "", part)
            assert "\\" not in bare and bare.count("**") % 2 == 0 and "@…" not in bare
        if style is STYLES["bbcode"]:
            assert (part.count("[list]"), part.count("[b]")) == (part.count("[/list]"), part.count("[/b]"))
            assert "[*]" not in re.sub(r"(?s)\[list\].*?\[/list\]", "", part)


def test_a_text_is_split_only_past_2000_units_and_between_lines():
    lines = ["😀" * 49 + "a"] * 20
    text = "".join(f"{line}\n" for line in lines)
    assert length_of(text) == 2_000 and in_parts(text) == [text]
    first, second = in_parts(f"b{text}")
    assert first.startswith("(part 1 of 2)\n\nb😀") and second.endswith("a\n\n(end of part 2)")
    assert first.count(lines[0]) + second.count(lines[0]) == 20
