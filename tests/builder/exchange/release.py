"""Keeps one of each kind of file that a release writes, for later versions to open. At each release, run:

python -m tests.builder.exchange.release tests/fixtures/files-VERSION
"""

import sys
import tempfile
from pathlib import Path

from tests.serving import Site


def write_files(folder):
    from builder.exchange.archive import split_into_parts, write_archive
    from builder.exchange.documents import as_bytes, document_of
    from builder.exchange.spreadsheets.armies import has_sheets, write_csv, write_xlsx
    from builder.models import Hangar
    from builder.models.kinds import load_items
    from games.archive import export_all
    from tests.world import furnish

    world = furnish(Hangar.objects.create())
    files = {"hangar.zip": write_archive(*split_into_parts(world.hangar))}
    for item in load_items(world.hangar.items.order_by("created").values_list("id", "kind")):
        stem, record = f"{item.game_key}-{item.kind}{'-house' * bool(item.chosen_set)}", item.to_record()
        files[f"{stem}.json"] = as_bytes(document_of(record))
        if item.kind == "army" and has_sheets(item.game):
            files |= {f"{stem}.csv": write_csv(record), f"{stem}.xlsx": write_xlsx(record)}
    for number, match in enumerate(export_all(world.hangar), 1):
        files[f"{match['game']}-match-{number}.json"] = as_bytes(match)
    Path(folder).mkdir(parents=True)
    for name, content in files.items():
        Path(folder, name).write_bytes(content)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        site, folder = Site(Path(scratch)), str(Path(sys.argv[1]).resolve())
        site.run("migrate")
        site.python(f"from tests.builder.exchange.release import write_files; write_files({folder!r})")
