"""Has griffe hold today's names and arguments against each release's: `python -m tests.released`."""

import io
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import griffe

ROOT = Path(__file__).parent.parent
# Add each release's commit.
COMMITS = {"1.0": "45a1a624e94c02585b008c627b11f605d5e5061c"}


def unpack(release, folder):
    archive = subprocess.check_output(["git", "archive", "--format=zip", COMMITS[release]], cwd=ROOT)
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    return Path(folder)


def _packages_in(folder):
    loader = griffe.GriffeLoader(search_paths=[folder], allow_inspection=False)
    # By default griffe prefers the working folder's package, and so would compare it with itself.
    return [loader.load(name, try_relative_path=False) for name in ("builder", "games")]


def breakages(old_folder, new_folder):
    pairs = zip(_packages_in(old_folder), _packages_in(new_folder), strict=True)
    return [
        f"{each.obj.path}: {each.kind.value}"
        for old, new in pairs
        for each in griffe.find_breaking_changes(old, new)
    ]


def main():
    found = []
    for release in COMMITS:
        with tempfile.TemporaryDirectory() as folder:
            found += [f"Since {release}, {each}" for each in breakages(unpack(release, folder), ROOT)]
    print(*found or ["Every released name and argument is still there."], sep="\n")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
