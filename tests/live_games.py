"""Live sheets without a browser: a device that opens a page, marks boxes and syncs."""

import json
import re

from builder.models import LiveGame
from builder.models.stowing import stow
from builder.rules._live_marks import Boxes
from builder.rules._table import RULES
from builder.rules.table import GAMES
from builder.views._live.playing import edition_of


def sample_army(hangar, key="full-mech"):
    return stow(hangar, RULES[GAMES[key]].sample_armies[0])


def live_url(item):
    return f"{item.get_absolute_url()}live/"


def state_in(html):
    return json.loads(re.search(r'<script id="live-state" type="application/json">(.*?)</script>', html)[1])


def boxes_of(army):
    sizes = Boxes.of(army).sizes
    return [
        f"{place}.{track}.{number}"
        for place, tracks in enumerate(sizes, 1)
        for track, size in tracks.items()
        for number in range(1, size + 1)
    ]


def begin(item, number=1, **values):
    """A game of an army, with its fourth to sixth boxes marked."""
    army = item.to_record()
    game = LiveGame.begin(item.hangar, army, f"army:{item.id}", number, edition_of(army))
    game.merge({box: (1, value) for box, value in (dict.fromkeys(boxes_of(army)[3:6], 1) | values).items()})
    return game


def marked(game):
    return {box for box, (_, value) in game.marks_since().items() if value}


class Device:
    def __init__(self, client, url):
        self.client, self.state = client, state_in(client.get(url).text)
        self.marks, self.waiting = dict(self.state["marks"]), {}
        self.id, self.since = self.state["game"]["id"], 0

    def mark(self, box, value=1, clock=0):
        self.marks[box] = self.waiting[box] = [max(clock, self.marks.get(box, [0])[0] + 1), value]

    def message(self, **changes):
        army = None if self.id else self.state["army"]
        heard = {"id": self.id, "since": self.since, "marks": dict(self.waiting), "army": army}
        return {"version": 1, **self.state["game"], **heard, **changes}

    def post(self, message):
        return self.client.post("/live/marks/", message, "application/json", headers={"HX-Request": "true"})

    def sync(self, **changes):
        reply = self.post(self.message(**changes))
        assert reply.status_code == 200, reply.text
        reply = reply.json()
        if reply.get("again"):
            return self.sync(**changes)
        if "id" in reply:
            self.id, self.since, self.waiting = reply["id"], reply["revision"], {}
            self.marks |= reply["marks"]
        return reply
