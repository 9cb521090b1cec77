from playwright.sync_api import expect

from builder.models import LiveGame
from tests.browser.fingers import double_tap
from tests.browser.live.sheets import back_online, box, checked, from_menu, press, says, shown, stroke, take
from tests.live_games import begin, live_url, marked, sample_army
from tests.pages import stored

# Two of the page's own games, with clocks that disagree, through a seeded run of marks, undoing and faults.
CONVERGE = """async () => {
  const folder = document.querySelector("script[type=module]").src;
  const { Game } = await import(new URL("game.js", folder));
  const { exchange } = await import(new URL("sync.js", folder));
  const { game: name } = JSON.parse(document.getElementById("live-state").textContent);
  const record = () => ({ version: 1, ...name, number: 9, id: "", marks: {}, waiting: {}, steps: [] });
  const games = ["a", "b"].map((key) => new Game(key, record()));
  let seed = 7;
  const pick = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const [realFetch, sent, made] = [fetch, [], {}];
  for (let step = 0; step < 120; step += 1) {
    const [game, deed] = [games[pick(2)], pick(12)];
    Date.now = () => pick(40);
    if (deed < 7) game.mark({ [`1.armor1.${1 + pick(6)}`]: pick(2) }, "a mark");
    else if (deed === 7) game.undo();
    else if (deed === 8) await (sent.length && realFetch(...sent[pick(sent.length)]));
    else {
      window.fetch = (url, { signal, ...rest }) => {
        sent.push([url, rest]);
        return realFetch(url, rest).then((reply) => (deed > 9 ? reply : Promise.reject()));
      };
      await exchange(game).catch(() => {});
      window.fetch = realFetch;
    }
    for (const [key, mark] of game.waiting) (made[key] ??= []).push(mark);
  }
  for (const game of [...games, ...games]) await exchange(game);
  return [made, ...games.map(({ record }) => [record.marks, record.waiting])];
}"""


def test_a_mech_is_played_by_touch(new_page, hangar, assert_accessible):
    page = new_page(phone=True, hangar=hangar)
    page.goto(live_url(sample_army(hangar)))
    stroke(page, (300, 300), (40, 300), 0.3)
    expect(page.get_by_role("link", name="Clinker", exact=True)).to_have_attribute("aria-current", "true")
    page.wait_for_function("() => document.querySelector('.live-deck').scrollLeft === 360")
    assert min(box(page, "Armor 1, box 1 of").bounding_box()[side] for side in ("width", "height")) >= 44

    double_tap(box(page, "Has acted"))
    stroke(page, box(page, "Armor 1, box 2 of"), box(page, "Armor 1, box 6 of"), 0.4)
    expect(checked(page)).to_have_count(6)
    # Neither a scroll nor a swipe marks the box that it starts on.
    stroke(page, box(page, "Armor 2, box 1 of"), (34, 250), 0.4)
    page.wait_for_timeout(300)
    stroke(page, box(page, "Armor 2, box 6 of"), box(page, "Armor 2, box 2 of"), 0.4)
    expect(page.locator("#unit-2 h2")).to_be_in_viewport()
    expect(checked(page)).to_have_count(6)

    for width, height in ((740, 360), (360, 740)):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_timeout(100)
        expect(page.locator("#unit-2 h2")).to_be_in_viewport()
    stroke(page, box(page, "Armor 1, box 1 of", 2), box(page, "Armor 1, box 7 of", 2), 0.25)
    expect(page.locator("#unit-1 h2")).to_be_in_viewport()
    expect(checked(page, 2)).to_have_count(0)

    # The second half lands beside the dialog that the first has opened.
    double_tap(page.locator("#unit-1").get_by_role("button", name="Take damage"))
    assert page.get_by_role("dialog").is_visible()
    page.get_by_label("Another amount").fill("45")
    press(page, "Take")
    expect(shown(page, "due")).to_have_text("Threshold check at 6+ due.")
    assert_accessible(page)
    press(page, "Done")
    expect(shown(page, "due")).to_be_hidden()
    take(page, 5)
    expect(shown(page, "due")).to_contain_text("Threshold check at 5+ due.")
    take(page, 20)
    expect(shown(page, "fate")).to_have_text("Destroyed")
    expect(page.locator("[data-total=points]")).to_have_text("596")
    double_tap(page.get_by_role("button", name="Undo"))
    expect(page.locator("[data-total=points]")).to_have_text("998")
    expect(checked(page)).to_have_count(56)

    double_tap(page.get_by_role("button", name="Next turn"))
    expect(box(page, "Has acted")).not_to_be_checked()
    expect(page.locator("[data-total=turn]")).to_have_text("2")
    press(page, "Dice")
    press(page, "Roll 7")
    assert {face in "123456" for face in page.locator(".live-rolls b").all_inner_texts()} == {True}
    expect(page.locator(".live-rolls b")).to_have_count(7)
    press(page, "Close")
    press(page, "Rules")
    expect(page.get_by_role("heading", name="Threshold checks")).to_be_visible()
    assert_accessible(page)
    press(page, "Close")
    from_menu(page, "Print with the damage")
    page.wait_for_url(f"**/live/{LiveGame.objects.get().id}/print/")


def test_a_dial_by_keyboard_beside_other_sheets_with_an_opponent_following(new_page, hangar):
    army = sample_army(hangar, "delayed-damage")
    page, opponent = new_page(hangar=hangar), new_page(phone=True)
    page.goto(live_url(army))
    expect(page.locator("#unit-2 h2")).to_be_in_viewport()
    from_menu(page, "Let the opponent follow")
    press(page, "Make a link")
    opponent.goto(page.get_by_label("Read-only link").input_value())
    page.keyboard.press("Escape")
    for name in ("Pending damage, box 3 of", "Heat, box 3 of"):
        box(page, name).press("Space")
    page.get_by_role("button", name="Next turn").press("Enter")
    for each in (page, opponent):
        expect(shown(each, "brief")).to_have_text("Click 4 of 10")
        expect(checked(each)).to_have_count(4)
    expect(opponent.locator("input[type=checkbox]:enabled")).to_have_count(0)

    from_menu(page, "New game")
    expect(checked(page)).to_have_count(0)
    press(page, "Undo")
    expect(checked(page)).to_have_count(4)
    stored(army).commit(army.content.but(name="Changed"), army.revision)
    page.reload()
    expect(page.get_by_text("has changed since this game began")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_have_text(army.name)
    from_menu(page, "New game")
    expect(page.get_by_role("heading", level=1)).to_have_text("Changed")
    says(page, "No marks yet")
    back_online(opponent)
    expect(opponent.get_by_text("This game is over")).to_be_visible()
    press(page, "Undo")
    expect(checked(page)).to_have_count(4)
    assert "1.clicks.3" in marked(LiveGame.objects.get())


def test_the_pages_own_merging_converges(new_page, hangar):
    page = new_page(hangar=hangar, service_workers="block")
    page.goto(f"/live/{begin(sample_army(hangar)).id}/")
    says(page, "Saved")
    made, first, second = page.evaluate(CONVERGE)
    latest = {name: max(marks) for name, marks in made.items()}
    assert len(latest) == 6 and first == second == [latest, {}]
    assert LiveGame.objects.get(number=9).marks_since() == {
        name: tuple(mark) for name, mark in latest.items()
    }
