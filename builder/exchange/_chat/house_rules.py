"""A set of house rules as a few labelled lines, which chat text and spreadsheets both carry.

They spell the set key for key, so it comes back as the very record that was written.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pydantic import ValidationError

from builder.exchange._chat.facts import joined, labelled, plain, split, take, unquoted, written
from builder.exchange.reading import Unreadable, cause_of, shown
from builder.rules._house_rules import HouseRules
from builder.rules._phrases import counted

HEAD = "House rules"
_CHANGES = re.compile(r"the standard game with ([0-9]{1,3}) changes?", re.IGNORECASE)
_NUMBER = re.compile(r"-?[0-9]{1,6}")


class RuleLine(NamedTuple):
    label: str
    text: str
    place: str = ""
    """Where it was read, for a refusal."""


@dataclass(frozen=True)
class Figure:
    label: str
    key: str
    """As a file has it. `needs.titan` is a key of the object `needs`."""
    unit: str = ""
    words: Mapping[str, Any] = field(default_factory=dict)
    """Values that are no numbers, by their spelling."""
    is_list: bool = False

    def facts(self, keys: Any) -> Iterator[str]:
        """One, or none if the figure is not said."""
        for step in self.key.split("."):
            if step not in keys:
                return
            keys = keys[step]
        word = next((word for word, value in self.words.items() if value == keys), None)
        yield f"{self.label} {word or '/'.join(map(str, keys if self.is_list else [keys])) + self.unit}"

    def value(self, text: str) -> Any:
        """Whatever is no number is left for the record to refuse."""
        if self.is_list:
            return [_number(each) for each in re.findall(r"[^\s/,]+", text)]
        words = {word.lower(): value for word, value in self.words.items()}
        return words.get(text, _number(text.removesuffix(self.unit.strip()).strip()))


def _number(text: str) -> int | str:
    return int(text) if _NUMBER.fullmatch(text) else text


@dataclass(frozen=True)
class Section:
    """One key of a set: an object on one line, or a list with a line for each entry."""

    label: str
    key: str
    figures: tuple[Figure, ...]
    named_by: tuple[str, ...] = ()
    """The keys that tell an entry of a list. Only the last may be a player's text."""

    def lines(self, house_rules: dict[str, Any]) -> Iterator[RuleLine]:
        said = house_rules.get(self.key)
        for keys in (said if self.named_by else [said]) if said else ():
            name = " ".join(written(keys[key]) for key in self.named_by)
            figures = (fact for figure in self.figures for fact in figure.facts(keys))
            yield RuleLine(self.label, joined([name, labelled("title", keys.get("title", "")), *figures]))

    def keys(self, text: str) -> dict[str, Any]:
        facts, keys = split(text) or [""], dict[str, Any]()
        if self.named_by:
            words = facts.pop(0).split(maxsplit=len(self.named_by) - 1)
            words = [*map(str.lower, words[:-1]), *map(unquoted, words[-1:])]
            keys = dict(zip(self.named_by, words, strict=False))
            keys |= {"title": unquoted(title)} if (title := take(facts, "title")) else {}
        for fact in filter(None, facts):
            figure, value = self._figure_in(fact)
            outer, _, inner = figure.key.rpartition(".")
            held = keys.setdefault(outer, {}) if outer else keys
            if inner in held:
                raise Unreadable(f"it gives {figure.label} twice")
            held[inner] = value
        return keys

    def _figure_in(self, fact: str) -> tuple[Figure, Any]:
        words = plain(fact).lower().replace("armour", "armor")
        for figure in sorted(self.figures, key=lambda each: -len(each.label)):
            if found := re.fullmatch(rf"{figure.label.lower()}:? (.+)", words):
                return figure, figure.value(found[1])
        raise Unreadable(f"{shown(fact)} is none of {', '.join(each.label for each in self.figures)}")

    def label_of(self, path: Sequence[str | int]) -> str:
        key = ".".join(step for step in path if isinstance(step, str))
        return next((figure.label for figure in self.figures if figure.key == key), key)


def _at(line: RuleLine, cause: object) -> Unreadable:
    return Unreadable(f"{line.place or shown(f'{line.label}: {line.text}')}: {cause}")


@dataclass(frozen=True)
class Notation:
    """How one game's sets are spelled."""

    model: type[HouseRules]
    sections: tuple[Section, ...]

    @property
    def labels(self) -> tuple[str, ...]:
        return HEAD, *(section.label for section in self.sections)

    def lines(self, house_rules: HouseRules) -> list[RuleLine]:
        keys = house_rules.as_json()
        changes = [line for section in self.sections for line in section.lines(keys)]
        count = f"the standard game with {counted(len(changes), 'change')}"
        head = joined([written(house_rules.name), count, labelled("notes", house_rules.notes)])
        return [RuleLine(HEAD, head), *changes]

    def read(self, lines: Sequence[RuleLine]) -> HouseRules:
        """They may stand in any order."""
        heads = [line for line in lines if line.label == HEAD]
        if len(heads) != 1:
            cause = "stands twice; keep one set" if heads else "is missing, with the name of the set"
            raise _at((heads or lines)[-1], f"the line {shown(HEAD)} {cause}")
        keys = _read(heads[0], lambda text: _head(text, len(lines) - 1))
        own = {each.key: [line for line in lines if line.label == each.label] for each in self.sections}
        for section in self.sections:
            if entries := [_read(line, section.keys) for line in own[section.key]]:
                if len(entries) > 1 and not section.named_by:
                    raise _at(own[section.key][1], f"the line {shown(section.label)} stands twice; keep one")
                keys[section.key] = entries if section.named_by else entries[0]
        try:
            return self.model.model_validate(keys)
        except ValidationError as error:
            first = error.errors(include_url=False)[0]
            key, *path = first["loc"]
            line, subject = heads[0], str(key)
            for section in (each for each in self.sections if each.key == key and path):
                line, subject = (
                    own[section.key][path[0] if type(path[0]) is int else 0],
                    section.label_of(path),
                )
            raise _at(line, f"{subject or 'it'} {cause_of(first)}") from error


def _read(line: RuleLine, reader: Callable[[str], dict[str, Any]]) -> dict[str, Any]:
    try:
        return reader(line.text)
    except Unreadable as error:
        raise _at(line, error) from error


def _head(text: str, changes: int) -> dict[str, Any]:
    name, *facts = split(text) or [""]
    keys = {"name": unquoted(name), "notes": unquoted(take(facts, "notes"))}
    for fact in facts:
        if not (found := _CHANGES.fullmatch(plain(fact))):
            raise Unreadable(f"{shown(fact)} does not fit")
        if int(found[1]) != changes:
            raise Unreadable(
                f"it counts {counted(int(found[1]), 'change')}, and has {counted(changes, 'line')} of them; "
                "bring every line, or correct the number"
            )
    return keys


def where(house_rules: HouseRules | None) -> str:
    return f"the house rules {shown(house_rules.name)}" if house_rules else "the standard game"
