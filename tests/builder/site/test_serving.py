import re
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from builder.site import server
from builder.site.commands import serve
from tests.serving import PATIENCE, Designer, Visitor


def test_the_first_start_sets_all_up_and_the_next_gives_the_same_hangar(site):
    opened = site.folder / "opened"
    (site.folder / "browser.py").write_text(f"import sys; open({str(opened)!r}, 'w').write(sys.argv[1])")
    site.environment["BROWSER"] = f"{sys.executable} {site.folder / 'browser.py'} %s"
    with site.serving() as first:
        visitor = Visitor(first.port)
        assert visitor.get(first.private_path).status == 302
        designer = Designer(visitor)
        designer.save()

        style = re.search(r"/static/\w+/css/base.css", visitor.get("/").text)[0]
        headers = visitor.get(style).headers
        assert headers["Content-Encoding"] == "gzip" and "immutable" in headers["Cache-Control"]
        assert "Mark 1" not in Visitor(first.port).get("/hangar/").text, "an address proves nothing"
        assert "in use" in site.run("serve", f"--port={first.port}", status=2)
        assert opened.read_text() == f"http://127.0.0.1:{first.port}{first.private_path}"
    assert (first.process.returncode, first.log.read_text()) == (0, "")

    key = (site.data / "secret-key").read_text()
    for file in site.data.glob("*.sqlite3"):
        assert sys.platform == "win32" or file.stat().st_mode & 0o077 == 0
    opened.unlink()
    with site.serving("--no-browser") as second:
        without_cookies = Visitor(second.port)
        without_cookies.get(second.private_path)
        assert "Mark 1" in without_cookies.get("/hangar/").text
    assert (site.data / "secret-key").read_text() == key
    assert not opened.exists() and not (site.data / "backups").exists()


def test_without_pango_it_still_serves_and_says_how_to_get_pdfs(site):
    (site.folder / "weasyprint.py").write_text("raise OSError('cannot load library libpango-1.0-0')")
    site.environment["PYTHONPATH"] = str(site.folder)
    with site.serving("--no-browser") as running:
        visitor = Visitor(running.port)
        mech = Designer(visitor).path
        assert visitor.get(f"{mech}print/?output=page").status == 200
        assert "Pango" in visitor.get(f"{mech}print/?output=pdf").text


def test_a_hosted_site_of_two_processes_behind_a_proxy(site):
    site.environment |= {"MECHWRIGHT_URL": "https://mechs.example.org", "MECHWRIGHT_PROXY": "127.0.0.1"}
    proxy = {"Host": "mechs.example.org", "Origin": "https://mechs.example.org", "X-Forwarded-Proto": "https"}
    starts = [site.serving(), site.serving()]
    try:
        with ThreadPoolExecutor() as pool:
            servers = list(pool.map(lambda start: start.__enter__(), starts))
        assert not any("/hangar/open/" in each.greeting for each in servers)
        visitor = Visitor(*(each.port for each in servers))
        made = visitor.post("/games/full-mech/new/mech/", headers=proxy)
        assert all(word in made.headers["Set-Cookie"] for word in ("Secure", "HttpOnly"))
        page = visitor.get("/hangar/link/", proxy)
        assert f"https://mechs.example.org/hangar/open/{visitor.cookies['hangar']}/" in page.text
        assert "max-age" in page.headers["Strict-Transport-Security"]

        plain = visitor.get("/hangar/", proxy | {"X-Forwarded-Proto": "http"})
        assert plain.headers["Location"] == "https://mechs.example.org/hangar/"
        elsewhere = proxy | {"Origin": "https://other.example.org"}
        assert visitor.post(f"/hangar/open/{visitor.cookies['hangar']}/", headers=elsewhere).status == 403
        assert visitor.get("/health").status == 200
    finally:
        for start in starts:
            start.__exit__(None, None, None)
    logs = "".join(each.log.read_text() for each in servers)
    assert "/hangar/open/[secret]" in logs and visitor.cookies["hangar"] not in logs
    assert "no issues" in site.run("check", "--deploy", "--fail-level=WARNING")


def test_runserver_migrates_by_itself(site):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    site.environment["PYTHONUNBUFFERED"] = "1"
    with site.start("runserver", "--noreload", str(port)) as process:
        try:
            assert any("Starting" in line for line in process.stdout), process.stderr.read()
            deadline = time.monotonic() + PATIENCE
            while time.monotonic() < deadline:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.05)
            visitor = Visitor(port)
            Designer(visitor).save()
            style = re.search(r"/static/\w+/css/base.css", visitor.get("/").text)[0]
            assert "max-age=0" in visitor.get(style).headers["Cache-Control"]
            assert site.run("admit").startswith(f"http://127.0.0.1:{port}/")
        finally:
            process.terminate()


def test_a_taken_port_is_passed_over_only_when_none_was_chosen(settings):
    with server.listen("127.0.0.1", [0]) as taken:
        port = taken.getsockname()[1]
        with server.listen("127.0.0.1", [port, 0]) as other:
            assert other.getsockname()[1] != port
    assert len(serve.ports_to_try(None)) > 1 and list(serve.ports_to_try(8123)) == [8123]
    settings.PUBLIC_URL = "https://mechs.example.org"
    assert list(serve.ports_to_try(None)) == [8000]


def test_with_lan_links_made_on_the_hosts_own_browser_reach_a_phone(owner, settings, monkeypatch, capsys):
    settings.LAN_URL, settings.ALLOWED_HOSTS = "", ["127.0.0.1"]
    monkeypatch.setattr("builder.site.lan.addresses", lambda: ["192.168.1.20"])
    serve.invite_phones(serve.open_to_the_network(8000))
    printed = capsys.readouterr().out
    assert "http://192.168.1.20:8000/" in printed and "█" in printed
    for host in ("127.0.0.1:8000", "192.168.1.20:8000"):
        assert (
            "http://192.168.1.20:8000/hangar/open/" in owner.get("/hangar/link/", headers={"Host": host}).text
        )
    assert owner.get("/", headers={"Host": "other.example.org"}).status_code == 400


def test_lan_with_no_network_says_so(monkeypatch, capsys):
    monkeypatch.setattr("builder.site.lan.addresses", list)
    with pytest.raises(SystemExit):
        serve.open_to_the_network(8000)
    assert "no network" in capsys.readouterr().err


@pytest.mark.parametrize("opens_browser", [True, False])
def test_pdf_workers_start_along_with_the_owners_browser(db, monkeypatch, opens_browser):
    warmed = []
    monkeypatch.setattr("builder.printing.press.Press.warm", lambda press: warmed.append(press))
    monkeypatch.setattr(serve.webbrowser, "open", bool)
    monkeypatch.setattr(serve.connections, "close_all", bool)
    serve._welcome_the_owner("http://127.0.0.1:8000", opens_browser)
    assert len(set(warmed)) == 2 * opens_browser
