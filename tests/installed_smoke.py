"""Uses an installed Mechwright as a player would. Run it with that Python, away from the checkout."""

import io
import json
import re
import subprocess
import sys
import urllib.request
from pathlib import Path

from pypdf import PdfReader

import builder

COMMAND = Path(sys.executable).with_name("mechwright")
browser = urllib.request.build_opener(urllib.request.HTTPCookieProcessor(), urllib.request.ProxyHandler({}))


def fetch(address, form=None):
    with browser.open(address, form and form.encode(), timeout=180) as reply:
        return reply.url, reply.read()


def text_of(pdf):
    return " ".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages).lower()


def visit(site):
    from builder.rules.table import GAMES

    for key, game in GAMES.items():
        page = fetch(f"{site}/games/{key}/")[1].decode()
        for path in set(re.findall(r'"(/static/[^"#]+)', page)):
            assert fetch(site + path)[1], path
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page)[1]
        army, _ = fetch(f"{site}/games/{key}/samples/armies/0/", f"csrfmiddlewaretoken={token}")
        name = game.part("builder.rules.{}.samples").ARMIES[0].name
        assert name.lower() in text_of(fetch(f"{army}print/?output=pdf")[1]), key
        print(f"{game.title}: served a page and printed {name}")


def print_by_command():
    Path("army.csv").write_text("name,mass,body,armor,engine,fcs,weapons\nSmoke,50,10,10,4,1,\n")
    subprocess.run([COMMAND, "sheets", "army.csv", "--game=full-mech", "-o", "army.pdf"], check=True)
    assert "smoke" in text_of(Path("army.pdf").read_bytes())


def simulate_by_command():
    Path("armed.csv").write_text("name,mass,body,armor,engine,fcs,weapons\nSmoke,50,5,5,4,1,large laser\n")
    words = [COMMAND, "simulate", "armed.csv", "armed.csv", "--matches=2", "--json"]
    assert json.loads(subprocess.check_output(words))["matches"] == 2


assert Path(sys.prefix) in Path(builder.__file__).parents, f"{builder.__file__} is not the installed copy"
with subprocess.Popen([COMMAND, "--port=0", "--no-browser"], stdout=subprocess.PIPE, text=True) as server:
    try:
        visit(re.search(r"http://[\d.:]+", server.stdout.readline())[0])
    finally:
        server.terminate()
print_by_command()
simulate_by_command()
subprocess.run([COMMAND, "backup", "backup.zip"], check=True)
