import gzip
import logging
import sys
from ipaddress import ip_network
from types import SimpleNamespace

import pytest
from django.db import OperationalError
from django.http import HttpResponse
from django.urls import reverse

from builder.models import Hangar
from builder.models.hangar import new_key, new_token
from builder.site import lan, server, static_files
from builder.site.logs import RedactingFormatter
from builder.site.middleware import Gate
from builder.views.throttle import address_of


def seen_through_the_gate(request):
    Gate(lambda request: HttpResponse())(request)
    return address_of(request), request.scheme


@pytest.mark.parametrize(
    ("proxies", "peer", "forwarded_for", "expected"),
    [
        ([], "127.0.0.1", "203.0.113.5", ("127.0.0.1", "http")),
        (["127.0.0.1"], "198.51.100.7", "203.0.113.5", ("198.51.100.7", "http")),
        (["127.0.0.1"], "127.0.0.1", "203.0.113.5", ("203.0.113.5", "https")),
        (["127.0.0.1"], "127.0.0.1", "192.0.2.1, 203.0.113.5", ("203.0.113.5", "https")),
        (["127.0.0.0/8"], "::ffff:127.0.0.1", "203.0.113.5, 127.0.0.2", ("203.0.113.5", "https")),
        (["127.0.0.1"], "127.0.0.1", "", ("127.0.0.1", "https")),
        (["127.0.0.1"], "127.0.0.1", "nonsense", ("unknown", "https")),
    ],
)
def test_forwarded_headers_count_only_from_a_named_proxy(
    rf, settings, proxies, peer, forwarded_for, expected
):
    settings.TRUSTED_PROXIES = [ip_network(proxy) for proxy in proxies]
    headers = {"X-Forwarded-For": forwarded_for, "X-Forwarded-Proto": "https"}
    assert seen_through_the_gate(rf.get("/", REMOTE_ADDR=peer, headers=headers)) == expected


def test_an_unknown_host_is_refused_with_advice(client):
    response = client.get("/", headers={"Host": "other.example.org", "X-Forwarded-Host": "localhost"})
    assert response.status_code == 400
    assert "MECHWRIGHT_URL" in response.text


def test_health_answers_any_host_and_tells_of_a_lost_database(client, db, monkeypatch):
    assert client.get("/health", headers={"Host": "192.0.2.9"}).json() == {"status": "ok"}

    def fail():
        raise OperationalError

    monkeypatch.setattr(Hangar.objects, "exists", fail)
    assert client.get("/health").status_code == 503


def test_pages_are_compressed_private_and_under_a_strict_policy(client, db):
    response = client.get(reverse("account"), headers={"Accept-Encoding": "gzip"})
    assert b"<h1>" in gzip.decompress(response.content)
    assert "private" in response["Cache-Control"]
    policy = response["Content-Security-Policy"]
    assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy


def test_a_body_past_the_limit_is_refused_unread(client, settings):
    response = client.post(reverse("account-sign-in"), CONTENT_LENGTH=str(settings.MOST_BODY_BYTES + 1))
    assert response.status_code == 413
    assert "10 MB" in response.text


@pytest.mark.parametrize(
    ("line", "secret"),
    [
        ("GET /hangar/open/{}/ HTTP/1.1", new_key()),
        ("Not Found: /s/{}/print/", "short1"),
        ("GET /odds/?link=https%3A%2F%2Fexample.org%2Fm%2F{}", "seat01"),
        ("Forbidden: /account/reset/{}/", "7.d1x0z1-0123456789abcdef"),
        ("Key (token)=({}) already exists", new_token()),
    ],
    ids=lambda value: value if "{}" in value else "secret",  # The secrets are random.
)
def test_logs_hold_no_secret_even_in_a_traceback(line, secret):
    try:
        raise ValueError(line.format(secret))
    except ValueError:
        record = logging.LogRecord("any", logging.ERROR, "", 0, "%s", (line.format(secret),), sys.exc_info())
    logged = RedactingFormatter().format(record)
    assert secret not in logged
    assert logged.count(line.format("[secret]")) == 2


def test_no_logger_writes_around_the_redaction():
    for name in ("django", "django.server", "django.request", "django.security", "waitress"):
        assert logging.getLogger(name).handlers == []
    assert any(isinstance(handler.formatter, RedactingFormatter) for handler in logging.getLogger().handlers)


def test_a_long_queue_gets_a_quick_refusal():
    replies = []
    for waiting in (server.LONGEST_QUEUE, server.LONGEST_QUEUE + 1):
        application = server.shedding_load(lambda _, start: start("200 OK", []), lambda n=waiting: n)
        application(
            {}, lambda status, headers: replies.append((status[:3], dict(headers).get("Retry-After")))
        )
    assert replies == [("200", None), ("503", "5")]


def test_the_lan_address_is_the_one_that_a_phone_can_reach(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tun0": "10.8.0.2", "eth0": "169.254.3.3"}
    found |= {"wlan0": "192.168.1.20", "eth1": ("fe80::1", 0, 2)}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]
    monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: adapters)
    assert lan.addresses() == ["192.168.1.20", "10.8.0.2", "172.17.0.1"]


def test_a_changed_static_file_gets_a_new_address_and_old_versions_are_bounded(tmp_path):
    (tmp_path / "static").mkdir()
    versions = []
    for number in range(static_files.VERSIONS_KEPT + 1):
        (tmp_path / "static/site.css").write_text(f"p {{ order: {number} }}\n" * 50)
        versions.append(static_files.fingerprint(tmp_path))
        root = static_files.pack(tmp_path, versions[-1], tmp_path / "data")
    assert len(set(versions)) == len(versions)
    assert {folder.name for folder in root.iterdir()} == set(versions[1:])
    packed = (root / versions[-1] / "site.css.gz").read_bytes()
    assert gzip.decompress(packed) == (tmp_path / "static/site.css").read_bytes()
