from builder.models import LiveGame
from tests.live_games import Device, begin, live_url, sample_army, state_in


def test_an_opponent_follows_all_but_secret_orders_until_the_link_is_revoked(owner, hangar, client):
    army = sample_army(hangar, "epishell")
    phone = Device(owner, live_url(army))
    for box in ("followed", "1.structure.1", "1.fire.1"):
        phone.mark(box)
    link = phone.sync()["link"]
    page = client.get(link).text
    state = state_in(page)
    assert state["marks"].keys() == {"followed", "1.structure.1"}
    assert not [secret for secret in (phone.id, army.id, hangar.key, "data-does") if secret in page]

    for box in ("2.structure.3", "2.move.1"):
        phone.mark(box)
    assert phone.sync()["link"] == link
    assert list(client.get(f"{link}marks/?since={state['revision']}").json()["marks"]) == ["2.structure.3"]

    phone.mark("followed", 0)
    assert phone.sync()["link"] == ""
    phone.mark("followed")
    assert phone.sync()["link"] not in ("", link)
    assert {client.get(url).status_code for url in (link, f"{link}marks/")} == {404}


def test_replacing_leaked_links_replaces_an_opponents(owner, hangar):
    token = begin(sample_army(hangar), followed=1).follow_token
    owner.post("/account/replace-link/", {"shares": "on"})
    assert LiveGame.objects.get().follow_token not in (token, None)
