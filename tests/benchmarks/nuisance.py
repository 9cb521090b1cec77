"""The load run, quiet and then while one more visitor asks for something costly as fast as it is answered.

    python -m tests.benchmarks.nuisance [KIND ...]

Quiet runs and spoilt ones take turns, and each spoilt one is held against the quiet ones on either side.
The visitor pays no heed to a refusal.
"""

import json
import re
import sys
from collections import Counter
from statistics import mean

from django.conf import settings

from tests import excess
from tests.benchmarks import load
from tests.serving import Designer, Visitor

MOST_RATIO = 2


def _import(visitor, content):
    reply = visitor.bring(content, visitor.confirmation_of(content))
    assert reply.status == 302, reply
    return reply.headers["Location"]


def _importing(visitor, content):
    confirm = visitor.confirmation_of(content)

    def once():
        # A new hangar each time, so that no quota ends it.
        visitor.cookies.pop("hangar", None)
        return visitor.bring(content, confirm)

    return once


def many_mechs(visitor):
    """Imports 2,000 mechs"""
    return _importing(visitor, excess.archive_of_mechs(2_000))


def long_matches(visitor):
    """Imports three matches of 200 units a side and 400 notes"""
    return _importing(visitor, excess.archive_of_matches())


def large_army(visitor):
    """Imports an army of 200 mechs of 200 weapons"""
    return _importing(visitor, json.dumps(excess.largest_army()).encode())


def share_page(visitor):
    """Opens the share page of 200 mechs of 200 weapons"""
    army = _import(visitor, json.dumps(excess.largest_army()).encode())
    visitor.post(f"{army}share/", {"link": "live"})
    link = re.search(r"/s/\w+/", visitor.get(f"{army}share/").text)[0]
    return lambda: visitor.get(link)


def sorting(visitor):
    """Sorts 2,000 mechs by points"""
    _import(visitor, excess.archive_of_mechs(2_000))
    return lambda: visitor.get("/hangar/?sort=points")


def exporting(visitor):
    """Exports 2,000 mechs"""
    _import(visitor, excess.archive_of_mechs(2_000))
    return lambda: visitor.get("/hangar/export/")


def saving(visitor):
    """Saves a mech"""
    designer = Designer(visitor)

    def once():
        changes = {"name": f"Mark {designer.confirmed}", "revision": designer.confirmed + 1, "op": "save"}
        reply = visitor.post(designer.path, designer.fields | changes, load.HTMX)
        designer.confirmed += reply.status == 200
        return reply

    return once


def restoring(visitor):
    """Restores a version of an army of 200 mechs of 200 weapons"""
    army = _import(visitor, json.dumps(excess.largest_army()).encode())
    return lambda: visitor.post(f"{army}history/1/restore/")


KINDS = {
    kind.__name__: kind
    for kind in (many_mechs, long_matches, large_army, share_page, sorting, exporting, saving, restoring)
}


def _night(options, kind=None):
    statuses = Counter()

    def prepare(ports):
        once = kind(Visitor(ports[0]))
        return lambda: statuses.update([once().status])

    night = load.hold(options, prepare if kind else None)
    assert night.is_sound, (night.lost, night.errors)
    assert all(status < 500 or status == 503 for status in statuses), statuses
    return night, statuses


def _p95s(night):
    """Of an action, and of every request, in ms."""
    every = [each for kind, times in night.seconds.items() if kind != load.FOLLOWING for each in times]
    return [load.mark(times, 0.95) * 1000 for times in (night.seconds["action"], every)]


def main():
    parser = load.parser_for(__doc__)
    parser.add_argument("kinds", nargs="*", choices=[*KINDS, []], metavar="KIND", help=", ".join(KINDS))
    # A cold server's first replies would slow the quiet runs most, and so flatter the ratios.
    parser.set_defaults(warm_up=10)
    options = parser.parse_args()
    settings.configure()  # Django's test client needs them to write an upload.
    print("| The visitor | Answered | Refused | An action's p95 | Every request's p95 | Longest wait |")
    print("|---|--:|--:|--:|--:|--:|")
    before, ratios = _p95s(_night(options)[0]), []
    for kind in map(KINDS.get, options.kinds or KINDS):
        night, statuses = _night(options, kind)
        after = _p95s(_night(options)[0])
        pairs = list(zip(_p95s(night), map(mean, zip(before, after, strict=True)), strict=True))
        ratios += [spoilt / quiet for spoilt, quiet in pairs]
        refused = statuses[429] + statuses[503]
        longest = max(max(times) for name, times in night.seconds.items() if name != load.FOLLOWING)
        cells = [
            f"{kind.__doc__} | {statuses.total() - refused:,} | {refused:,}",
            *(f"{spoilt:,.0f} ms, {spoilt / quiet:.2f}× {quiet:,.0f}" for spoilt, quiet in pairs),
            f"{longest * 1000:,.0f} ms",
        ]
        print(f"| {' | '.join(cells)} |", flush=True)
        before = after
    return int(max(ratios) > MOST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
