"""Who meets whom in the next round. Players are numbers, and the same season always gives the same round."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from random import Random

from games.leagues._results import Meeting
from games.leagues._standings import Scoring, standings

_BYE = -1
_NEAREST = 20
Pair = tuple[int, int]


def times_met(meetings: Iterable[Meeting]) -> Counter[frozenset[int]]:
    """A game that is still open counts, and one that was made void does not."""
    return Counter(
        frozenset((each.a, each.b)) for each in meetings if each.b is not None and each.result != "void"
    )


def byes_had(meetings: Iterable[Meeting]) -> Counter[int]:
    return Counter(each.a for each in meetings if each.b is None and each.result != "void")


def _heaviest(weights: Mapping[Pair, int]) -> list[Pair]:
    """Of the largest matchings. With whole numbers, networkx is exact."""
    # It takes a fifth of a second to load, which only an organiser should wait for.
    import networkx

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((*pair, weight) for pair, weight in weights.items())
    return list(networkx.max_weight_matching(graph, maxcardinality=True))


def _likeliest(
    weights: Mapping[Pair, int], order: Sequence[int], met: Counter[frozenset[int]]
) -> dict[Pair, int]:
    """Each player's nearest new opponents, and the best bye. They nearly always pair everyone, and sooner."""
    new = [pair for pair in weights if _BYE not in pair and not met[frozenset(pair)]]
    options: dict[int, list[Pair]] = {player: [] for player in order}
    for pair in sorted(new, key=weights.__getitem__, reverse=True):
        for player in pair:
            options[player].append(pair)
    kept = [pair for pairs in options.values() for pair in pairs[:_NEAREST]]
    kept += [pair for pair, weight in weights.items() if _BYE in pair and not weight]
    return {pair: weights[pair] for pair in kept}


def _seated(
    number: int, pairs: Iterable[Pair], order: Sequence[int], past: Sequence[Meeting]
) -> list[Meeting]:
    """In the players' order. Side A goes to whoever has had it less."""
    lead = Counter(each.a for each in past if each.b is not None)
    lead.subtract(each.b for each in past if each.b is not None)
    ordered = sorted((sorted(pair, key=order.index) for pair in pairs), key=lambda pair: order.index(pair[0]))
    return [Meeting(number, a, b) for a, b in (sorted(pair, key=lead.__getitem__) for pair in ordered)]


def swiss(
    number: int,
    everyone: Sequence[int],
    present: Sequence[int],
    past: Sequence[Meeting],
    scoring: Scoring,
    seed: str,
) -> list[Meeting]:
    """Each aim outweighs all after it: no second bye while anyone has had none, no rematch, a low
    player's bye, the rarest rematches, level scores, and neighbours in the standings."""
    shuffled = Random(f"{seed} {number}").sample(everyone, len(everyone))
    table = [line for line in standings(shuffled, past, scoring) if line.player in present]
    order, points = [line.player for line in table], {line.player: line.points for line in table}
    met, byes, size = times_met(past), byes_had(past), len(order)
    a_gap = size * size
    a_repeat = a_gap * size * (max(points.values()) - min(points.values()) + 1) ** 2
    a_bye_place = a_repeat * size * (max(met.values(), default=0) + 1) ** 2
    a_rematch = a_bye_place * (size + 1)
    weights = {}
    for (high, one), (low, other) in combinations(enumerate(order), 2):
        times, gap = met[frozenset((one, other))], points[one] - points[other]
        weights[one, other] = -(a_rematch * bool(times) + a_repeat * times**2 + a_gap * gap**2 + low - high)
    if size % 2:
        fewest = min(byes[player] for player in order)
        # Of two with the same points, a newcomer would rather play.
        lowest_first = sorted(
            table, key=lambda line: (line.points, not line.played, -order.index(line.player))
        )
        for place, line in enumerate(each for each in lowest_first if byes[each.player] == fewest):
            weights[line.player, _BYE] = -a_bye_place * place
    pairs = _heaviest(_likeliest(weights, order, met))
    if len(pairs) * 2 < size:
        pairs = _heaviest(weights)
    bye = [Meeting(number, max(pair), None) for pair in pairs if _BYE in pair]
    return [*_seated(number, (pair for pair in pairs if _BYE not in pair), order, past), *bye]


def _in_the_circle(number: int, everyone: Sequence[int]) -> set[frozenset[int]]:
    """That round of the usual schedule, in which one player stays put and the rest turn."""
    fixed, *turning = [_BYE] * (len(everyone) % 2) + list(everyone)
    turn = (number - 1) % len(turning)
    seats = [fixed, *turning[turn:], *turning[:turn]]
    return {frozenset(pair) for pair in zip(seats, reversed(seats), strict=True)}


def still_to_meet(present: Sequence[int], past: Sequence[Meeting]) -> tuple[int, list[Pair]]:
    """How often all of them have met, and the pairs that have met no more than that."""
    met = times_met(past)
    times = {pair: met[frozenset(pair)] for pair in combinations(present, 2)}
    cycles = min(times.values(), default=0)
    return cycles, [pair for pair, count in times.items() if count == cycles]


def without_opponent(player: int, size: int, cycles: int, past: Sequence[Meeting]) -> str:
    """In a round robin, an odd number of players each have one bye a cycle. Any other rest is void."""
    return "void" if size % 2 == 0 or byes_had(past)[player] > cycles else ""


def round_robin(
    number: int, everyone: Sequence[int], present: Sequence[int], past: Sequence[Meeting]
) -> list[Meeting]:
    """It keeps to the usual schedule while it can, and otherwise pairs first those with most left to play."""
    cycles, pairs = still_to_meet(present, past)
    left, usual = Counter(player for pair in pairs for player in pair), _in_the_circle(number, everyone)
    weights = {
        pair: len(present) * sum(left[each] for each in pair) + (frozenset(pair) in usual) for pair in pairs
    }
    chosen = _heaviest(weights)
    idle = [player for player in present if not any(player in pair for pair in chosen)]
    rests = [
        Meeting(number, player, None, without_opponent(player, len(present), cycles, past)) for player in idle
    ]
    return [*_seated(number, chosen, present, past), *rests]
