import re
import socket
import threading
from datetime import datetime, timedelta
from smtplib import SMTPException

import pytest
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator

from builder.views.accounts.resetting import reset_path

FORGOTTEN = "/account/forgotten/"
NEW = {"new_password": "six legs good", "again": "six legs good"}


@pytest.fixture
def mail(settings, mailoutbox):
    settings.EMAIL_HOST, settings.PUBLIC_URL = "mail.example.org", "https://mechs.example.org"
    return mailoutbox


def test_a_mailed_link_works_once_and_signs_others_out(client, member, mail, held_by):
    client.post(FORGOTTEN, {"email": "ROOK@example.org"})
    [message] = mail
    assert message.to == ["rook@example.org"]
    path = re.search(r"https://mechs\.example\.org(/\S+)", message.body)[1]
    assert client.get(path).status_code == 200 and held_by(client) is None
    client.post(path, NEW)
    assert (held_by(client), held_by(member)) == (member.hangar, None)
    assert User.objects.get().check_password(NEW["again"])
    assert member.post(path, NEW).status_code == 404


def test_the_reply_does_not_tell_who_has_an_account(client, account, mail):
    known, unknown = (client.post(FORGOTTEN, {"email": f"{name}@example.org"}) for name in ("rook", "wren"))
    assert (known.url, len(mail)) == (unknown.url, 1)


def test_one_address_cannot_be_flooded(client, account, mail):
    statuses = [client.post(FORGOTTEN, {"email": "rook@example.org"}).status_code for _ in range(12)]
    assert (len(mail), statuses[-1]) == (10, 429)


def test_a_failing_mail_server_is_admitted(client, account, mail, monkeypatch):
    def fail(*_):
        raise SMTPException

    monkeypatch.setattr("builder.views.accounts.resetting.send_mail", fail)
    assert "could not be sent" in client.post(FORGOTTEN, {"email": "rook@example.org"}).text


def test_without_mail_the_page_names_the_command(client, account, mailoutbox):
    assert "reset-password" in client.post(FORGOTTEN, {"email": "rook@example.org"}).text
    assert mailoutbox == []
    assert "e-mail" not in client.get("/account/sign-up/").text.lower()


def test_an_old_or_misdirected_link_is_dead(client, account, monkeypatch):
    path, other = reset_path(account.user), User.objects.create_user("wren")
    for number in (other.pk, 10**30):
        assert client.post(path.replace(f"/{account.user.pk}.", f"/{number}."), NEW).status_code == 404
    monkeypatch.setattr(default_token_generator, "_now", lambda: datetime.now() + timedelta(hours=25))
    assert client.post(path, NEW).status_code == 404


@pytest.mark.parametrize(
    "replies",
    [
        [],
        [b"554 No service"],
        [b"220 Hello", b"250-Hello\r\n250 AUTH PLAIN", b"535 Wrong password"],
        [b"220 Hello", b"250-Hello\r\n250 AUTH LOGIN", b"334 x"],
    ],
    ids=["hangs up", "turns away", "refuses the password", "talks nonsense"],
)
@pytest.mark.parametrize("password", ["hunter2", "hunter2é"])
def test_no_fault_of_a_mail_server_is_a_500_or_logs_the_password(
    client, account, mail, settings, caplog, replies, password
):
    def answer():
        with listener.accept()[0] as caller:
            for reply in replies:
                caller.sendall(reply + b"\r\n")
                caller.recv(1000)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = listener.getsockname()
        settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = "club", password
        threading.Thread(target=answer, daemon=True).start()
        assert "could not be sent" in client.post(FORGOTTEN, {"email": "rook@example.org"}).text
    assert "Could not send" in caplog.text and "hunter2" not in caplog.text
