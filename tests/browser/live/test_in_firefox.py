from builder.models import LiveGame
from tests.live_games import marked


def test_firefox_keeps_the_sheets_and_their_marks_with_no_signal(firefox, line):
    firefox.driver.navigate(f"{line.url}/games/full-mech/samples/armies/0/live/")
    firefox.expect(".live-status", "Ready with no signal")
    line.become("down")
    firefox.click("#unit-1 [data-track=armor1] input")
    firefox.driver.navigate(f"{line.url}/hangar/")
    firefox.click("#live-ready a")
    firefox.expect(".live-status", "1 mark kept here")
    line.become("up")
    firefox.driver.refresh()
    firefox.expect(".live-status", "Saved")
    assert marked(LiveGame.objects.get()) == {"1.armor1.1"} and not firefox.page_errors()
