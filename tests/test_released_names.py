"""CI runs the comparison itself. These show that it can fail, from the project's own folder."""

import pytest

from tests.released import ROOT, breakages

RELEASED = "def price(mech, rulings=None): ...\nclass Army:\n    def check(self): ...\n"
RENAMED = RELEASED.replace("rulings", "rules")


def tree(folder, source, moved=""):
    files = {"__init__.py": "__all__ = []", "army.py": source, "_moved.py": moved}
    for name, text in {
        **{f"builder/{name}": text for name, text in files.items()},
        "games/__init__.py": "",
    }.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.mark.parametrize(
    ("source", "moved", "expected"),
    [
        (RELEASED.replace("None", "None, more=0"), "", []),
        ("from builder._moved import Army, price", RELEASED, []),
        (RENAMED, "", ["builder.army.price: Parameter was removed"]),
        ("from builder._moved import Army, price", RENAMED, ["builder._moved.price: Parameter was removed"]),
        (RELEASED.replace("check", "verify"), "", ["builder.army.Army.check: Public object was removed"]),
    ],
    ids=["new argument", "forwarded", "renamed argument", "forwarded and renamed", "renamed method"],
)
def test_only_a_break_is_reported(tmp_path, monkeypatch, source, moved, expected):
    monkeypatch.chdir(ROOT)
    assert breakages(tree(tmp_path / "old", RELEASED), tree(tmp_path / "new", source, moved)) == expected
