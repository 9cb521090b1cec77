"""The kinds of line that mean something in pasted text. The writer quotes a note that looks like one."""

import re

from builder.exchange._chat.facts import QUOTED
from builder.rules.table import GAMES

FENCE = "```"
_TIME = r"\d\d?[:.]\d\d(?:\s?[AaPp]\.?[Mm]\.?)?"
SPEAKER = re.compile(rf"^(?:\[[^\[\]]{{0,30}}{_TIME}\]\s?[^:]{{1,40}}:\s|>>>\s)")
"""What a chat's compact view puts before the first line of a message."""
STAMP = re.compile(rf"(?:.{{0,60}}[—–]\s?[^—–]{{0,30}})?{_TIME}|\[{_TIME}\]|\(edited\)")
"""A name and a time, on a line of their own above a message."""
TAG = re.compile(r"\[/?(?:list|code|quote|spoiler)(?:=[^\]]*)?\]|```", re.IGNORECASE)
LINK = re.compile(r"(?:Live link, which follows later changes|Frozen link to this list):\s\S+")
PART_START = re.compile(r"\(part\s([0-9]{1,3})\sof\s([0-9]{1,3})\)")
PART_END = re.compile(r"\(end\sof\spart\s([0-9]{1,3})(,\sin\smid-line)?\)(?:\s?\(edited\))?")

_TITLES = "|".join(re.escape(game.title).replace(r"\ ", r"\s") for game in GAMES.values())
HEADER = re.compile(rf"({_TITLES})\s·\s([^·]{{0,20}}[0-9].*)")
SETTINGS = ("Rulings: ", "Colours: ")
UNIT = re.compile(
    r"(?i:\[list\])?(?:[-*•◦–]|\[\*\])?\s?(?P<bold>\*\*|\[[bB]\])?(?P<count>[0-9]{1,3})\s[×x]\s"
    rf"(?P<name>{QUOTED}|.{{1,400}}?):\s(?P<facts>[^:·]{{1,40}}\s·\s.*)"
)
BOLD_TITLE = re.compile(r"(\*\*|\[b\]).+(\*\*|\[/b\])", re.IGNORECASE)


def means_something(line: str, own_lines: tuple[str, ...]) -> bool:
    bare = SPEAKER.sub("", line.strip())
    patterns = (STAMP, TAG, LINK, PART_START, PART_END, HEADER, UNIT, re.compile(QUOTED))
    return (
        FENCE in bare
        or " ".join(bare.split()).startswith((*SETTINGS, *own_lines))
        or any(pattern.fullmatch(bare) for pattern in patterns)
    )
