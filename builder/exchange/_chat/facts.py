"""A line of chat text is facts between dots. A player's words go in «» where they could pass for more."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from builder.exchange.reading import Unreadable, shown

# Forums turn straight quotes into curly ones, but leave these alone.
QUOTED = r"«(?:[^«»\\]|\\.)*+»"
_NEEDS_QUOTES = re.compile(r"[·«»\r\n]|```|\(edited\)$")
_BLANK = "–"
_TYPOGRAPHY = str.maketrans("“”„″‘’−–×", '""""\'\'--x')


def quoted(text: str) -> str:
    escaped = re.sub(r"[\\«»↵`]", r"\\\g<0>", text)
    return "«{}»".format(re.sub(r"\r\n?|\n", "↵", escaped))


def written(text: str) -> str:
    return quoted(text) if text != text.strip() or _NEEDS_QUOTES.search(text) else text


def unquoted(text: str) -> str:
    if not (text.startswith("«") and re.fullmatch(QUOTED, text)):
        return text
    return re.sub(r"\\(.)|↵", lambda found: found[1] or "\n", text[1:-1])


def labelled(label: str, text: str) -> str:
    return f"{label}: {written(text)}" if text else ""


def joined(facts: Iterable[str]) -> str:
    return " · ".join(filter(None, facts))


def split(text: str, mark: str = "·") -> list[str]:
    """At each mark that is outside quotes and brackets."""
    brackets = r"|\([a-z,\s]*+\)" if mark == "," else ""
    return [each.strip() for each in re.findall(rf"(?:{QUOTED}{brackets}|[^{mark}])++", text)]


def take(facts: list[str], label: str) -> str:
    """Removes the fact with this label, and gives its value as it is written."""
    for fact in facts:
        if found := re.fullmatch(r"{}:\s(.*)".format(label.replace(" ", r"\s")), fact):
            facts.remove(fact)
            return found[1]
    return ""


def listed(name: str) -> str:
    """As one of several between commas."""
    is_doubtful = name == _BLANK or re.search(r"[,:]|^\d+\s?[×x]\s|\([^)]*$", name)
    return quoted(name) if is_doubtful else written(name) or _BLANK


def unlisted(text: str) -> list[str]:
    return ["" if each == _BLANK else unquoted(each) for each in split(text, ",")]


def runs(entries: Iterable[str]) -> str:
    """Only neighbours are counted together, so that their order is kept."""
    counts = ((entry, len(list(run))) for entry, run in groupby(entries))
    return ", ".join(entry if count == 1 else f"{count}× {entry}" for entry, count in counts)


def from_runs(text: str, most: int, noun: str) -> list[str]:
    entries: list[str] = []
    for each in split(text, ","):
        run = re.fullmatch(r"(\d{1,3})[×x]\s(.+)", each)
        entries += [run[2]] * int(run[1]) if run else [each]
        if len(entries) > most:
            raise Unreadable(f"it has more than {most} {noun}")
    return entries


def plain(text: str) -> str:
    """For comparing: without what a chat or a forum may have done to quotes, signs and spaces."""
    straight = text if text.isascii() else text.translate(_TYPOGRAPHY)
    return " ".join(straight.replace("(edited)", "").split())


def number_in(facts: Sequence[str], pattern: str, default: int | None = None) -> int:
    """From the first fact that is the pattern, in which # stands for the number."""
    wanted = re.compile(pattern.replace("#", r"([+-]?[0-9]{1,7})"))
    for fact in facts:
        if found := wanted.fullmatch(plain(fact)):
            return int(found[1])
    if default is None:
        raise Unreadable(
            f"it lacks {shown(pattern.replace('.*', '').replace('#', '…'))}; it may be cut short"
        )
    return default


def difference(given: str, rebuilt: str) -> str:
    """Where a line departs from what was made of it. Empty if it does not."""
    theirs, ours = split(plain(given)), split(plain(rebuilt))
    if theirs == ours:
        return ""
    extra = next((fact for fact in theirs if fact not in ours), "")
    lacking = next((fact for fact in ours if fact not in theirs), "")
    if extra and lacking:
        return f"says {shown(extra)}, but works out as {shown(lacking)}"
    if extra or lacking:
        return f"has {shown(extra)}, which does not fit" if extra else f"lacks {shown(lacking)}"
    return "has its facts out of order"
