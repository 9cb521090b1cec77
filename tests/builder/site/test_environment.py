import os
import runpy
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from builder.site.data_folder import lasting_key

HOSTED = {"MECHWRIGHT_URL": "https://mechs.example.org"}


@pytest.fixture
def settings_with(monkeypatch, tmp_path):
    def read(**variables):
        for name, value in {"DATABASE_URL": "", "MECHWRIGHT_DATA": tmp_path / "data", **variables}.items():
            monkeypatch.setenv(name, str(value))
        return runpy.run_module("builder.site.settings")

    return read


pytestmark = pytest.mark.filterwarnings("ignore:.*found in sys.modules")


def test_the_defaults_are_safe_and_create_nothing(settings_with, tmp_path):
    found = settings_with()
    assert found["DEBUG"] is False
    assert found["ALLOWED_HOSTS"] == ["localhost", "127.0.0.1", "[::1]"]
    assert (found["TRUSTED_PROXIES"], found["EMAIL_HOST"], found["CLOSED"]) == ([], "", False)
    assert found["DATABASES"]["default"]["OPTIONS"]["transaction_mode"] == "IMMEDIATE"
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("given", "origin", "host"),
    [
        ("https://Mechs.Example.org:443/", "https://mechs.example.org", "mechs.example.org"),
        ("http://club.local:8000", "http://club.local:8000", "club.local"),
        ("https://méchs.example.org", "https://xn--mchs-bpa.example.org", "xn--mchs-bpa.example.org"),
        ("http://[2001:db8::1]:81", "http://[2001:db8::1]:81", "[2001:db8::1]"),
    ],
)
def test_the_public_address_sets_hosts_origins_and_cookies(settings_with, given, origin, host):
    found = settings_with(MECHWRIGHT_URL=given, MECHWRIGHT_DEBUG="1")
    assert (found["PUBLIC_URL"], found["CSRF_TRUSTED_ORIGINS"]) == (origin, [origin])
    assert found["ALLOWED_HOSTS"][-1] == host
    assert found["DEBUG"] is False
    for name in ("SESSION_COOKIE_SECURE", "CSRF_COOKIE_SECURE", "SECURE_SSL_REDIRECT"):
        assert found.get(name, False) is origin.startswith("https")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("MECHWRIGHT_URL", "mechs.example.org"),
        ("MECHWRIGHT_URL", "https://*"),
        ("MECHWRIGHT_URL", "https://.example.org"),
        ("MECHWRIGHT_URL", "https://example.org/mechs"),
        ("MECHWRIGHT_URL", "https://example.org:port"),
        ("MECHWRIGHT_URL", "https://me:hunter2@example.org"),
        ("MECHWRIGHT_PROXY", "nginx"),
        ("MECHWRIGHT_PROXY", "0.0.0.0/0"),
        ("MECHWRIGHT_CLOSED", "maybe"),
        ("MECHWRIGHT_CLOSE", "1"),
        ("MECHWRIGHT_SECRET_KEY", "hunter2"),
        ("MECHWRIGHT_PDF_WORKERS", "-1"),
        ("MECHWRIGHT_PDF_PLAIN", "maybe"),
        ("MECHWRIGHT_RATE_FACTOR", "nan"),
        ("MECHWRIGHT_QUOTA_MB", "1 GB"),
        ("MECHWRIGHT_MAIL_URL", "imap://me:hunter2@mail.example.org"),
        ("MECHWRIGHT_MAIL_URL", "smtp://me:hunter2@mail.example.org"),
        ("DATABASE_URL", "mysql://me:hunter2@localhost/mechs"),
        ("DATABASE_URL", "postgres://me:hunter2@localhost"),
        ("DATABASE_URL", "postgres://me:hunter2/x@localhost/mechs"),
        ("DATABASE_URL", "sqlite://:memory:"),
    ],
)
def test_a_bad_setting_stops_start_up_with_one_line(settings_with, capsys, name, value):
    with pytest.raises(SystemExit, match="2"):
        settings_with(**{name: value})
    [line] = capsys.readouterr().err.splitlines()
    assert name in line
    assert "hunter2" not in line


def test_mail_settings(settings_with):
    found = settings_with(
        **HOSTED,
        MECHWRIGHT_MAIL_URL="smtps://club%40example.org:a%2Fb@mail.example.org",
        MECHWRIGHT_MAIL_FROM="Club <club@example.org>",
    )
    names = ("HOST", "PORT", "HOST_USER", "HOST_PASSWORD", "USE_SSL", "USE_TLS")
    expected = ["mail.example.org", 465, "club@example.org", "a/b", True, False]
    assert [found[f"EMAIL_{name}"] for name in names] == expected


def test_the_rate_factor_scales_or_lifts_the_limits(settings_with):
    count, seconds = settings_with()["RATE_LIMITS"]["pdf"]
    assert settings_with(MECHWRIGHT_RATE_FACTOR="2.5")["RATE_LIMITS"]["pdf"] == (count * 2.5, seconds)
    assert settings_with(MECHWRIGHT_RATE_FACTOR="0")["RATE_LIMITS"] == {}


def test_starts_at_the_same_moment_agree_on_one_private_key(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        [key] = set(pool.map(lasting_key, [tmp_path / "data"] * 8))
    assert len(key) >= 50
    assert lasting_key(tmp_path / "data") == key
    assert os.name == "nt" or stat.S_IMODE((tmp_path / "data/secret-key").stat().st_mode) == 0o600


def test_a_damaged_key_is_never_used_or_replaced(tmp_path, capsys):
    (tmp_path / "secret-key").write_text("cut")
    with pytest.raises(SystemExit):
        lasting_key(tmp_path)
    assert "damaged" in capsys.readouterr().err
    assert (tmp_path / "secret-key").read_text() == "cut"


def test_a_data_folder_that_cannot_be_made_is_explained(tmp_path, capsys):
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit):
        lasting_key(tmp_path / "file/data")
    assert "MECHWRIGHT_DATA" in capsys.readouterr().err


@pytest.mark.parametrize("login", ["club:hunter2é", "club:hunter2%C3%A9", "club:hunter2%E9", "clüb:hunter2"])
def test_a_mail_login_that_cannot_be_sent_stops_start_up(settings_with, capsys, login):
    mail = {
        "MECHWRIGHT_MAIL_URL": f"smtp://{login}@mail.example.org",
        "MECHWRIGHT_MAIL_FROM": "a@example.org",
    }
    with pytest.raises(SystemExit, match="2"):
        settings_with(**HOSTED, **mail)
    [line] = capsys.readouterr().err.splitlines()
    assert "ASCII" in line and "hunter2" not in line


@pytest.mark.parametrize(("text", "megabytes"), [("", 200), ("50", 50), ("0", 0)])
def test_the_host_sets_the_quota(settings_with, text, megabytes):
    assert settings_with(MECHWRIGHT_QUOTA_MB=text)["HANGAR_BYTES"] == megabytes * 2**20
