"""Reads a host's settings. A bad one stops start-up, and the message never repeats a password."""

import difflib
import os
import re
from email.utils import parseaddr
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit

import dj_database_url
import platformdirs

from builder.site import _windows_data
from builder.site.stopping import stop

PREFIX = "MECHWRIGHT_"
NAMES = (
    "DATA",
    "URL",
    "PROXY",
    "CLOSED",
    "SECRET_KEY",
    "MAIL_URL",
    "MAIL_FROM",
    "RATE_FACTOR",
    "QUOTA_MB",
    "PDF_WORKERS",
    "PDF_PLAIN",
    "DEBUG",
)
_HOST = re.compile(r"[a-z0-9]([a-z0-9.-]*[a-z0-9])?|[0-9a-f:]+")


def _text(name: str) -> str:
    return os.environ.get(PREFIX + name, "").strip()


def refuse_misspellings() -> None:
    """MECHWRIGHT_CLOSE=1 would otherwise leave a site open without a word."""
    for variable in os.environ:
        name = variable.removeprefix(PREFIX)
        if name == variable or name in NAMES:
            continue
        if meant := difflib.get_close_matches(name, NAMES, n=1, cutoff=0.8):
            stop(f"{variable} is not a setting. Did you mean {PREFIX}{meant[0]}?")


def switch(name: str) -> bool:
    value = _text(name).lower()
    if value not in ("1", "true", "yes", "on", "0", "false", "no", "off", ""):
        stop(f"{PREFIX}{name} must be 1 or 0, not {value!r}.")
    return value in ("1", "true", "yes", "on")


def _usual_data_folder() -> Path:
    return Path(platformdirs.user_data_dir("mechwright", appauthor=False))


def data_folder() -> Path:
    return Path(_text("DATA") or _windows_data._folder(_usual_data_folder())).expanduser().absolute()


def _settle_data_folder() -> list[str]:
    """Gives lines to print. It may move the folder, so it must come before the settings are read."""
    return [] if _text("DATA") else _windows_data._settle(_usual_data_folder())


def _address(name: str, schemes: tuple[str, ...], example: str) -> tuple[SplitResult, str, int | None]:
    """The parts of a URL that names a server and nothing on it, with its host and port."""
    try:
        url = urlsplit(_text(name))
        host, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        host = ""
    if not _HOST.fullmatch(host) or url.scheme not in schemes:
        stop(f"{PREFIX}{name} must be one address, such as {example}")
    if url.path.strip("/") or url.query or url.fragment:
        stop(f"{PREFIX}{name} must end with the host or port, as in {example}")
    return url, host, port


def public_url() -> str:
    """Spelled as a browser spells an origin, or empty."""
    if not _text("URL"):
        return ""
    url, host, port = _address("URL", ("http", "https"), "https://mechs.example.org")
    if url.username is not None:
        stop(f"{PREFIX}URL must not hold a name or password.")
    host = f"[{host}]" if ":" in host else host
    is_usual = port in (None, {"http": 80, "https": 443}[url.scheme])
    return f"{url.scheme}://{host}" if is_usual else f"{url.scheme}://{host}:{port}"


def trusted_proxies() -> list[IPv4Network | IPv6Network]:
    try:
        networks = [ip_network(word, strict=False) for word in _text("PROXY").replace(",", " ").split()]
    except ValueError:
        stop(f"{PREFIX}PROXY must list the proxy's IP addresses, such as 127.0.0.1 or 172.18.0.0/16.")
    if any(network.prefixlen == 0 for network in networks):
        stop(f"{PREFIX}PROXY cannot be every address: any visitor could then pose as another.")
    return networks


def secret_key() -> str:
    key = _text("SECRET_KEY")
    if key and (len(key) < 50 or len(set(key)) < 5):
        stop(f"{PREFIX}SECRET_KEY must be at least 50 random characters. Unset it to have one made.")
    return key


def _number(name: str, usual: str, pattern: str, advice: str) -> str:
    if not re.fullmatch(pattern, text := _text(name) or usual):
        stop(f"{PREFIX}{name} must be {advice}.")
    return text


def rate_factor() -> float:
    advice = "a number: 2 doubles every limit, and 0 lifts them"
    return float(_number("RATE_FACTOR", "1", r"[0-9]{1,6}(\.[0-9]+)?", advice))


def _quota_bytes() -> int:
    advice = "a whole number: the megabytes for each hangar, or 0 for no limit"
    return int(_number("QUOTA_MB", "200", "[0-9]{1,7}", advice)) * 2**20


def pdf_workers() -> int:
    """With 0, the number follows the processor's cores."""
    return int(_number("PDF_WORKERS", "0", "[0-9]{1,2}", "a whole number up to 99"))


def mail() -> dict[str, Any]:
    """Django's mail settings. With no EMAIL_HOST the site sends nothing."""
    if not _text("MAIL_URL"):
        return {"EMAIL_HOST": ""}
    ports = {"smtp": 587, "smtps": 465, "smtp+plain": 25}
    url, host, port = _address("MAIL_URL", tuple(ports), "smtp://name:password@mail.example.org:587")
    if not public_url():
        stop(f"{PREFIX}MAIL_URL needs {PREFIX}URL, for the links in its messages.")
    if "@" not in parseaddr(_text("MAIL_FROM"))[1]:
        stop(f"{PREFIX}MAIL_URL needs {PREFIX}MAIL_FROM, the sender's e-mail address.")
    name, password = unquote(url.username or ""), unquote(url.password or "")
    if not (name + password).isascii():
        stop(
            f"The name and password in {PREFIX}MAIL_URL must be ASCII, with no accents: "
            "Python cannot sign in to a mail server with others."
        )
    return {
        "EMAIL_HOST": host,
        "EMAIL_PORT": port or ports[url.scheme],
        "EMAIL_HOST_USER": name,
        "EMAIL_HOST_PASSWORD": password,
        "EMAIL_USE_TLS": url.scheme == "smtp",
        "EMAIL_USE_SSL": url.scheme == "smtps",
        "EMAIL_TIMEOUT": 20,
        "DEFAULT_FROM_EMAIL": _text("MAIL_FROM"),
    }


def _parsed_database(url: str) -> dict[str, Any]:
    advice = "DATABASE_URL must look like postgres://name:password@host/database or sqlite:////path/file."
    if not url.startswith(("postgres://", "postgresql://", "sqlite://")):
        stop(advice)
    try:
        config: dict[str, Any] = dict(dj_database_url.parse(url))
    except ValueError:
        stop(f"{advice} Percent-encode signs in the password.")
    if config["NAME"] in ("", ":memory:"):
        stop(f"{advice} It names no database.")
    return config


def database(folder: Path) -> dict[str, Any]:
    config: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": folder / "mechwright.sqlite3"}
    if url := os.environ.get("DATABASE_URL", "").strip():
        config = _parsed_database(url)
    options = config.setdefault("OPTIONS", {})
    if "sqlite" in config["ENGINE"]:
        # IMMEDIATE makes writers queue where they would fail; FULL keeps a commit through a power cut.
        options["transaction_mode"] = "IMMEDIATE"
        options["timeout"] = 20
        options["init_command"] = "PRAGMA journal_mode=WAL;PRAGMA synchronous=FULL"
        return config | {"CONN_MAX_AGE": None}
    try:
        import psycopg  # noqa: F401
    except ImportError:
        stop("DATABASE_URL names PostgreSQL, whose driver is missing. Install the `postgres` extra.")
    options.setdefault("connect_timeout", 10)
    return config | {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}
