"""A club night on loopback: matches with two phones each, and designers, against real server processes.

    python -m tests.benchmarks.load
    .ci/with-postgres python -m tests.benchmarks.load --processes 3

Phones poll and redraw as the page's script does. Some actions are tapped twice, and now and then both phones
act at once. Exits with 1 unless every reply was right, and each log holds just what was confirmed, in order.
"""

import argparse
import json
import sys
import tempfile
import threading
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import cycle
from pathlib import Path
from random import Random

from games.referees.play import random_match
from games.table import PARTS
from tests.games.support import sample_opening
from tests.serving import ROOT, Designer, Site, Visitor, empty_database

POLL_SECONDS = 0.8
HTMX = {"HX-Request": "true"}
FOLLOWING = "other phone follows"


class Night:
    """The clock and the record of one run."""

    def __init__(self, ports, database):
        self.ports, self.database = ports, database
        self.over = threading.Event()
        self.seconds = defaultdict(list)
        self.errors = []
        self.actions = self.saves = self.lost = 0

    @property
    def is_sound(self):
        return self.actions and not (self.lost or self.errors)

    @contextmanager
    def timing(self, kind):
        start = time.perf_counter()
        yield
        self.seconds[kind].append(time.perf_counter() - start)

    def repeat(self, work, pause, chance):
        """Until the night is over, or the work fails."""
        try:
            self.over.wait(chance.uniform(0, pause))
            while not self.over.is_set():
                work()
                self.over.wait(pause * chance.uniform(0.8, 1.2))
        except Exception as error:
            self.errors.append(repr(error)[:300])


def forms_of(game, seed, most):
    """A legal match, as the forms that its players would send, each with its side."""
    referee = sample_opening(game).referee
    state = referee.start()
    for action, dice, step in random_match(referee, Random(seed), most):
        keys = action.as_json() | {"dice": dice.results, "card": dice.card}
        fields = {key: value for key, value in keys.items() if value is not None}
        yield referee.actor(state, action) or "A", fields
        state = step.state


class Phone:
    def __init__(self, night, table, path):
        self.night, self.table, self.path = night, table, path
        self.polling, self.tapping = Visitor(*night.ports), Visitor(*night.ports)
        self.seen = 0

    def poll(self):
        with self.night.timing("poll"):
            news = self.polling.get(f"{self.path}news/?seen={self.seen}")
        assert news.status == 200, news
        if int(news.body) > self.seen:
            with self.night.timing("redraw"):
                screen = self.polling.get(self.path, HTMX)
            assert screen.status == 200, screen
            self.seen = max(self.seen, int(news.body))
            if confirmed_at := self.table.confirmed_at.get(int(news.body)):
                self.night.seconds[FOLLOWING].append(time.perf_counter() - confirmed_at)

    def send(self, fields, seen, visitor=None):
        with self.night.timing("action"):
            reply = (visitor or self.tapping).post(self.path, fields | {"seen": seen}, HTMX)
        assert reply.status in (200, 409), (fields, reply)
        self.seen = max(self.seen, seen + 1)
        return json.loads(reply.body)["result"]


class Table:
    def __init__(self, night, paths, forms, chance):
        self.phones = {side: Phone(night, self, path) for side, path in zip("AB", paths, strict=True)}
        self.forms, self.chance = forms, chance
        self.second_tap = Visitor(*reversed(night.ports))
        self.confirmed, self.confirmed_at = [], {}

    def _confirm(self, fields):
        self.confirmed.append((fields["do"], fields.get("text"), fields.get("dice", [])))
        self.confirmed_at[len(self.confirmed)] = time.perf_counter()

    def _race(self):
        seen = len(self.confirmed)
        notes = [{"do": "note", "text": f"{side} after {seen}"} for side in self.phones]
        with ThreadPoolExecutor() as pool:
            results = list(pool.map(Phone.send, self.phones.values(), notes, (seen, seen)))
        assert sorted(results) == ["done", "overtaken"], results
        self._confirm(notes[results.index("done")])

    def act(self):
        if not self.forms or self.chance.random() < 0.1:
            return self._race()
        side, fields = self.forms.pop(0)
        phone, seen = self.phones[side], len(self.confirmed)
        taps = (None, self.second_tap) if self.chance.random() < 0.2 else (None,)
        with ThreadPoolExecutor() as pool:
            results = set(pool.map(lambda visitor: phone.send(fields, seen, visitor), taps))
        assert results == {"done"}, (fields, results)
        self._confirm(fields)

    def is_whole(self, port):
        """An action that is still secret is in its own side's file alone."""
        files = (json.loads(Visitor(port).get(f"{phone.path}json/").body) for phone in self.phones.values())
        a, b = (
            [(each["do"], each.get("text"), each.get("dice", [])) for each in file["actions"]]
            for file in files
        )
        return len(a) == len(b) == len(self.confirmed) and all(
            confirmed in seen for confirmed, *seen in zip(self.confirmed, a, b, strict=True)
        )


def play(site, night, options, prepare_nuisance):
    games = [game for game, _ in zip(cycle(options.games), range(options.matches))]
    seats = site.begin_matches(games)
    most = int((options.warm_up + options.seconds) / options.pace * 1.25) + 1
    tables = [
        Table(night, paths, list(forms_of(game, seed, most)), Random(seed))
        for seed, (game, paths) in enumerate(zip(games, seats, strict=True))
    ]
    designers = [Designer(Visitor(*night.ports)) for _ in range(options.designers)]
    jobs = [
        *((table.act, options.pace) for table in tables),
        *((phone.poll, POLL_SECONDS) for table in tables for phone in table.phones.values()),
        *((night.timing("designer's save")(designer.save), 1) for designer in designers),
    ]
    if prepare_nuisance:
        jobs.append((prepare_nuisance(night.ports), 0))
    with ThreadPoolExecutor(len(jobs)) as pool:
        try:
            for seed, (work, pause) in enumerate(jobs):
                pool.submit(night.repeat, work, pause, Random(seed))
            time.sleep(options.warm_up)
            night.seconds.clear()
            time.sleep(options.seconds)
        finally:
            night.over.set()
    port = night.ports[0]
    night.lost = sum(not table.is_whole(port) for table in tables)
    night.lost += sum(designer.stored(port) != designer.confirmed for designer in designers)
    night.actions = sum(len(table.confirmed) for table in tables)
    night.saves = sum(designer.confirmed for designer in designers)


def hold(options, prepare_nuisance=None, code=ROOT):
    """`prepare_nuisance` takes the ports, and gives what one more visitor does without a pause."""
    with tempfile.TemporaryDirectory() as folder, empty_database() as url, ExitStack() as stack:
        site = Site(Path(folder), url, code)
        servers = [stack.enter_context(site.serving("--no-browser")) for _ in range(options.processes)]
        night = Night([server.port for server in servers], "PostgreSQL" if url else "SQLite")
        play(site, night, options, prepare_nuisance)
        night.errors += [line for server in servers for line in server.log.read_text().splitlines()]
    return night


def mark(seconds, share):
    return sorted(seconds)[min(int(len(seconds) * share), len(seconds) - 1)]


def run(options):
    night = hold(options)
    print(
        f"{night.database}, server processes: {options.processes}, "
        f"{options.matches} matches and {options.designers} designers for {options.seconds} s"
    )
    print(f"{'':<20}{'count':>8}{'median':>10}{'p95':>10}{'worst':>10}")
    for kind, seconds in sorted(night.seconds.items()):
        marks = (f"{mark(seconds, share) * 1000:>7.0f} ms" for share in (0.5, 0.95, 1))
        print(f"{kind:<20}{len(seconds):>8}", *marks, sep="")
    print(
        f"Confirmed: {night.actions} actions and {night.saves} saves. Errors: {len(night.errors)}.", end=" "
    )
    print(f"Matches or designs that differ from what was confirmed: {night.lost}.")
    print(*night.errors[:10], sep="\n")
    return int(not night.is_sound)


def _within(low, high):
    return {"type": int, "choices": range(low, high + 1), "metavar": f"{low}-{high}"}


def parser_for(description):
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--matches", default=50, **_within(1, 100))
    parser.add_argument("--designers", default=5, **_within(0, 50))
    parser.add_argument("--seconds", default=60, **_within(1, 600))
    parser.add_argument("--warm-up", default=0, help="seconds of play before the timing", **_within(0, 60))
    parser.add_argument("--pace", default=10, help="seconds between actions at a table", **_within(1, 30))
    parser.add_argument("--processes", default=1, **_within(1, 8))
    parser.add_argument("--games", nargs="+", choices=PARTS, default=list(PARTS))
    return parser


def main(words=None):
    return run(parser_for(__doc__).parse_args(words))


if __name__ == "__main__":
    sys.exit(main())
