from dataclasses import replace

import pytest

from builder.models import Hangar, Share
from builder.models.stowing import stow
from games import archive, log
from games.models import Match
from games.records import army_records
from tests.games.seats import post
from tests.games.support import opening_for, sample_armies

MINE, THEIRS = sample_armies("mechstorm")[:2]


def records(hangar):
    return [(each.is_own, each.won, each.lost) for each in army_records(hangar, Match.listed_in(hangar))]


def load(hangar, match):
    return archive.store(hangar, archive.read(archive.export(Match.objects.get(pk=match.pk))))


@pytest.fixture
def play(hangar):
    army = stow(hangar, MINE)

    def play(winner, rival="Black", **columns):
        opening = replace(opening_for(MINE, THEIRS), names={"A": "Red", "B": rival})
        match = log.begin(hangar, opening, army_a_id=army.id, **columns)
        if winner:
            post(match, do="end", winner=winner)
        return match

    return play


@pytest.mark.parametrize("stored_by_1_0", [False, True])
def test_a_loaded_copy_counts_only_while_its_original_is_away(hangar, play, stored_by_1_0):
    match = play("A")
    for _ in range(2):
        load(hangar, match)
    if stored_by_1_0:
        Match.objects.update(is_loaded=None)
    assert records(hangar) == [(True, 1, 0), (False, 0, 1)]
    log.set_deleted(match, True)
    assert records(hangar) == [(False, 1, 0), (False, 0, 1)]


def test_a_match_finished_in_its_copy_counts_for_the_army_that_began_it(hangar, play):
    post(load(hangar, play(None)), do="end", winner="B")
    assert records(hangar) == [(True, 0, 1), (False, 1, 0)]


@pytest.mark.parametrize("known_by", ["name", "hangar", "army"])
def test_opponents_whose_armies_share_a_name_stay_apart(owner, hangar, play, known_by):
    for name, winners in (("Wren", "AA"), ("Kite", "B")):
        friend = Hangar.objects.create()
        columns = {
            "name": {"rival": name},
            "hangar": {"guest": friend, "by_invitation": True},
            "army": {"army_b_id": stow(friend, THEIRS).id},
        }[known_by]
        for winner in winners:
            play(winner, **columns)
    assert records(hangar) == [(True, 2, 1), (False, 0, 2), (False, 1, 0)]
    assert ("played by Wren" if known_by == "name" else "last played") in owner.get("/matches/").text


def test_armies_from_share_links_stay_apart(owner, hangar):
    for _ in range(2):
        link = Share.objects.create(item=stow(Hangar.objects.create(), THEIRS)).get_absolute_url()
        form = {"a-army": "sample-0", "b-army": "link", "b-link": link}
        owner.post("/matches/new/?game=mechstorm", form)
    for match in Match.objects.all():
        post(match, do="end", winner="A")
    assert records(hangar) == [(False, 2, 0), (False, 0, 1), (False, 0, 1)]
