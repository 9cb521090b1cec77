from builder.models import ArmyList, MechDesign
from games.models import Match
from tests.games.seats import head_of


def test_design_a_mech_print_its_army_and_play_it(firefox, live_server):
    firefox.driver.navigate(live_server.url)
    firefox.press("Design a mech")
    firefox.fill("#id_name", "Żelazny Młot")
    firefox.fill("#id_mass", "100")
    firefox.expect("#item-name", "Żelazny Młot")
    firefox.press("Use these")
    firefox.press("Add Large laser")
    firefox.expect(".weapon", "Large laser")
    firefox.expect("#save-status", "Saved")
    mech = MechDesign.loaded().get().content
    assert (mech.name, mech.mass, len(mech.weapons)) == ("Żelazny Młot", 100, 1)

    firefox.press("Add to army")
    firefox.press("A new army")
    firefox.expect(".army-line", "Żelazny Młot")
    firefox.fill("#id_name", "Night Shift")
    firefox.press("Print")
    firefox.expect_in_frame("#print-preview", "Night Shift")
    firefox.press("Printable page")
    firefox.expect(".pages", "Night Shift")
    firefox.expect(".sheet:last-child", "Large laser")

    firefox.driver.navigate(f"{live_server.url}/matches/new/?game=full-mech")
    for side in "ab":
        firefox.click(f"#id_{side}-army option[value*='{ArmyList.objects.get().pk}']")
    firefox.click("[name=devices][value=one]")
    firefox.press("Start the match")
    firefox.find("body[data-ready]")
    firefox.press("Roll for initiative")
    for face in (2, 5):
        firefox.click(f"#pad[open]:not([aria-busy]) [data-face='{face}']")
    firefox.expect("#latest", "initiative")
    assert head_of(Match.objects.get()).number == 1
    assert firefox.page_errors() == []
