import json
import os
import signal
import sys
import time
from collections import Counter
from pathlib import Path

import pytest

from builder.rules._table import RULES
from builder.site.command import main
from builder.site.commands import _simulate
from games._simulation.outcome import play_match
from games._simulation.tally import tally_of
from games.replay_command import report_on
from tests.games.trials.support import STRONG, WEAK, InProcess, lance, series_for
from tests.house_rules import CLUB_LANCE
from tests.serving import Site

FILES = {
    "strong": STRONG,
    "weak": WEAK,
    "fours": WEAK.but(rulings={"body_rows": "fours"}),
    "over": WEAK.but(points_limit=1),
    "empty": WEAK.but(units=()),
    "horde": lance("Horde", 1, count=41),
    "club": CLUB_LANCE,
    "storm": RULES.mechstorm.sample_armies[0],
}


@pytest.fixture
def simulate(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name, army in FILES.items():
        Path(name).write_text(json.dumps(army.as_json()))

    def run(words):
        try:
            status = main(["simulate", "--levels=novice,novice", *words.split()])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def no_workers(monkeypatch):
    monkeypatch.setattr(InProcess, "close", lambda self: None, raising=False)
    monkeypatch.setattr(_simulate, "Crew", lambda size: InProcess())


def test_workers_give_what_one_process_gives_and_saved_matches_add_up(simulate):
    status, output, errors = simulate("weak weak --matches 5 --seed 7 --save out/new --json")
    series, result = series_for(WEAK, WEAK, 5, 7), json.loads(output)
    alone = tally_of(series, [play_match(series, number) for number in range(5)])
    assert (status, errors, result["matches"], result["wins"]) == (0, "", 5, alone.wins)
    assert result["units"]["B"][0]["earned"] == alone.units["B"][0].earned
    replayed = Counter()
    for path in Path("out/new").iterdir():
        file = json.loads(path.read_text())
        report, end = report_on(file), path.stem[-1]
        assert "refused" not in report and file["sides"]["AB".index(end)]["name"] == "Weak (first)"
        replayed[{end: "A", "draw": "draw"}.get(report["winner"], "B")] += 1
    assert replayed == Counter(result["wins"])
    assert "holds a longer run" in simulate("weak weak --matches 4 --save out/new")[2]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("strong nowhere", "nowhere: No such file"),
        ("nowhere strong", "nowhere: No such file"),
        ("strong storm", "storm: game: it is Mechstorm"),
        ("storm storm", "does not play Mechstorm"),
        ("strong empty", "has no mechs"),
        ("horde strong", "at most 40 a side"),
        ("strong club", "club: house_rules"),
        ("strong", "required: B"),
        ("strong weak --matches 0", "--matches: must be a whole number from 1 to 10,000"),
        ("strong weak --seed x", "--seed"),
        ("strong weak --levels veteran", "--levels: must be two"),
        ("strong weak --levels veteran,ace", "--levels: must be two"),
        ("strong weak --turns 3", "unrecognized"),
        ("strong weak --save weak/out", "--save: cannot make the folder"),
    ],
)
def test_what_cannot_be_played_gets_one_plain_line(simulate, words, cause):
    status, output, errors = simulate(words)
    assert (status, output, errors.count("\n")) == (2, "", 1) and cause in errors


def test_an_illegal_army_is_played_all_the_same(simulate, no_workers):
    status, output, errors = simulate("strong over --matches 2")
    assert status == 1 and errors.startswith("over: not legal")
    assert "Strong, played by the novice, won 2 (100%, likely 34% to 100%)" in output
    assert "not how a person would" in output


def test_a_ruling_that_the_armies_differ_on_is_the_default(simulate, no_workers):
    status, _, errors = simulate("fours strong --matches 1 --save out")
    assert status == 0 and "differ on body_rows" in errors
    assert json.loads(next(Path("out").iterdir()).read_text())["rulings"] == STRONG.rulings.as_json()


@pytest.mark.server
@pytest.mark.skipif(sys.platform != "linux", reason="it finds the workers in /proc")
def test_ctrl_c_leaves_no_workers_and_nothing_is_stored(simulate, tmp_path):
    site, saved = Site(tmp_path), tmp_path / "out"
    with site.start("simulate", "strong", "weak", "--matches=10000", "--save=out") as process:
        while process.poll() is None and not any(saved.glob("*")):
            time.sleep(0.05)
        threads = Path(f"/proc/{process.pid}/task").iterdir()
        workers = [int(pid) for thread in threads for pid in (thread / "children").read_text().split()]
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60) == ("", "\nmechwright: Stopped.\n")
    assert workers and process.returncode == 130 and not site.data.exists()
    for pid in workers:
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)
