"""Keeps each kind of file and chat text that a release writes, for later versions. At each release, run:

python -m tests.builder.exchange.release tests/fixtures/files-VERSION
"""

import sys
import tempfile
from itertools import product
from pathlib import Path

from tests.serving import Site


def write_files(folder):
    from builder.exchange.archive import split_into_parts, write_archive
    from builder.exchange.documents import as_bytes, document_of
    from builder.exchange.spreadsheets.armies import has_sheets, write_csv, write_xlsx
    from builder.models import Hangar
    from builder.models.kinds import load_items
    from builder.rules.table import GAMES
    from games._seasons.exporting import export
    from games.archive import export_all
    from tests.games.leagues.release import whole_campaign
    from tests.world import furnish

    world = furnish(Hangar.objects.create())
    leagues = [whole_campaign(world.hangar, key) for key in GAMES]
    files = {"hangar.zip": write_archive(*split_into_parts(world.hangar))}
    files |= {f"{league.game_key}-league.json": as_bytes(export(league)) for league in leagues}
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


def write_texts(folder):
    from builder.exchange.text import STYLES, as_text
    from builder.rules._table import RULES
    from builder.rules.table import GAMES

    Path(folder).mkdir(parents=True)
    for (key, game), style in product(GAMES.items(), STYLES):
        text = as_text(RULES[game].sample_armies[0], STYLES[style])
        Path(folder, f"{key}.{style}.txt").write_text(text, "utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        site, folder = Site(Path(scratch)), str(Path(sys.argv[1]).resolve())
        site.run("migrate")
        site.python(f"from tests.builder.exchange.release import write_files; write_files({folder!r})")
        texts = str(Path(folder).with_name(Path(folder).name.replace("files", "texts")))
        site.python(f"from tests.builder.exchange.release import write_texts; write_texts({texts!r})")
