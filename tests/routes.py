"""Every route of the site, read from Django's own table."""

from functools import cache
from typing import NamedTuple

from django.urls import URLResolver, get_resolver


class Route(NamedTuple):
    name: str
    path: str
    parameters: tuple[str, ...]


def every_route(patterns=None, namespace="", start="/", parameters=()):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        path, own = f"{start}{each.pattern}", (*parameters, *each.pattern.converters)
        if isinstance(each, URLResolver):
            yield from every_route(
                each.url_patterns, f"{each.namespace}:" if each.namespace else namespace, path, own
            )
        else:
            yield Route(f"{namespace}{each.name}", path, own)


@cache
def league_routes():
    """By name. They are swept in leagues of their own, which `tests/games/leagues/scenes.py` builds."""
    return {route.name: route for route in every_route() if "league" in route.name}
