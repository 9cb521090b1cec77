"""Arranging a table by touch and by keyboard."""

import pytest
from playwright.sync_api import expect

from games.models import Match
from games.referees.full_mech._named_tables import FIRST_BATTLE
from games.tabletop._arranging import centre_of
from games.tabletop._drawing import ground
from tests.browser.fingers import spot_of, tap


def drag(piece, right, down):
    (x, y), screen = spot_of(piece), piece.page.context.new_cdp_session(piece.page)
    for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1), ("touchEnd", None)):
        points = [] if share is None else [{"x": x + right * share, "y": y + down * share}]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    screen.detach()


def test_a_dragged_piece_survives_a_reload_and_is_played_where_it_was_left(new_page, assert_accessible):
    page = new_page(phone=True)
    page.goto("/matches/new/?game=full-mech")
    tap(page.get_by_label("On the app's table"))
    page.locator("#id_setup-layout").select_option("proving-ground")
    expect(page.locator("#table-news")).to_contain_text("30″ × 24″")
    tap(page.get_by_text("Move the terrain"))
    inch = page.locator(".table-picture .cloth").bounding_box()["width"] / 30
    drag(page.locator('[data-piece="0"]'), 4 * inch, -3 * inch)
    page.locator("#table-picture").press("ArrowRight")
    in_hand = page.locator("#table-piece option[value='0']")
    expect(in_hand).to_have_text("1. Hill at 10.0, 11.0")
    assert_accessible(page)

    page.reload()
    expect(in_hand).to_have_text("1. Hill at 10.0, 11.0")
    edges = page.locator(".table-picture .edge").evaluate_all(
        "all => all.map(each => each.getAttribute('d'))"
    )
    tap(page.get_by_role("button", name="Start the match"))
    page.wait_for_url("**/m/**")
    table = Match.objects.get().opening.setup.table
    assert len(edges) == len(table.terrain)
    assert all(edge in ground(table) for edge in edges)
    assert centre_of(table.terrain[1]) == pytest.approx((20, 13))
    assert table.terrain[2:] == FIRST_BATTLE.terrain[2:]
