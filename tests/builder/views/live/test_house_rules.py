import pytest

from builder.models import ArmyList, LiveGame
from builder.models.stowing import stow
from builder.rules._live_marks import Boxes
from tests.house_rules import CLUB_LANCE, TANK_COLUMN
from tests.largest_house_rules import ARSENAL, MENAGERIE
from tests.live_games import Device, live_url, sample_army

ARMIES = [CLUB_LANCE, TANK_COLUMN, ARSENAL, MENAGERIE]


@pytest.mark.parametrize("army", ARMIES, ids=lambda army: army.name)
def test_player_and_follower_are_told_the_set_and_its_differences(owner, hangar, client, army):
    phone = Device(owner, url := live_url(stow(hangar, army)))
    phone.mark("followed")
    for page in (client.get(phone.sync()["link"]).text, owner.get(url).text):
        assert page.count(f"<bdi>{army.house_rules.name}</bdi>") == 2
        assert army.house_rules.differences()[-1].changes[0].label in page and "<b>R&" not in page


def test_a_game_keeps_the_set_that_it_began_with(owner, hangar):
    item = stow(hangar, CLUB_LANCE)
    phone = Device(owner, live_url(item))
    phone.mark("1.ammo1.4")
    phone.sync()
    rules = hangar.items.get(kind="mech-rules").mechrulesdesign
    rules.commit(rules.content.but(name="Second thoughts", weapons=[]), rules.revision)
    assert ArmyList.objects.get().to_record().missing
    assert phone.sync(opening=True)["hasChanged"]
    game = LiveGame.objects.get()
    for url in (live_url(item), f"{game.get_absolute_url()}print/?output=page"):
        page = owner.get(url).text
        assert "Club rules" in page and "Arc lance" in page and "Second thoughts" not in page
    assert "under “Club rules”" in owner.get("/live/").text


def test_endless_ammunition_has_no_boxes_and_house_dice_can_be_rolled(owner, hangar):
    (sizes,) = Boxes.of(ARSENAL).sizes
    assert sizes["ammo2"] == 99 and "ammo7" not in sizes
    page = owner.get(live_url(stow(hangar, ARSENAL))).text
    assert "2,079 shots" in page and 'to 48"' in page and "> d12<" in page and "> d10<" not in page
    assert "> d12<" not in owner.get(live_url(sample_army(hangar))).text


@pytest.mark.parametrize("army", [ARSENAL, MENAGERIE], ids=lambda army: army.name)
def test_an_army_whose_set_has_lost_something_can_still_be_marked(owner, hangar, army):
    phone = Device(owner, live_url(stow(hangar, army.under(None))))
    phone.mark("1.acted.1")
    assert "1.acted.1" in phone.sync()["marks"]
