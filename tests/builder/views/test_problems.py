import pytest
from django.core.exceptions import PermissionDenied, SuspiciousOperation
from django.db import OperationalError
from django.test import Client

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("path", "advice"),
    [
        ("/no/such/page/", "private link"),
        ("/s/abcdefghjkmnpqrs/", "withdrawn"),
        ("/hangar/open/abcdefghjkmnpqrs/", "replaced"),
        ("/<script>%00/", "There is nothing here"),
    ],
)
def test_a_missing_page_suggests_what_to_do(client, path, advice):
    response = client.get(path)
    assert response.status_code == 404
    assert advice in response.text and 'href="/hangar/"' in response.text


@pytest.mark.parametrize(
    ("headers", "advice"),
    [
        ({}, "Allow cookies"),
        ({"Cookie": f"csrftoken={'a' * 32}"}, "out of date"),
        ({"Origin": "https://other.example.org"}, "MECHWRIGHT_URL"),
    ],
)
def test_a_refused_form_names_its_cause(headers, advice):
    response = Client(enforce_csrf_checks=True).post("/account/sign-in/", headers=headers)
    assert response.status_code == 403
    assert advice in response.text


@pytest.mark.parametrize(
    ("error", "status", "title"),
    [
        (SuspiciousOperation("inner detail"), 400, "could not be read"),
        (PermissionDenied(), 403, "Only its owner"),
        (ValueError("inner detail"), 500, "Something broke"),
        (OperationalError("inner detail"), 503, "The server is busy"),
    ],
)
@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}])
def test_a_fault_gets_help_and_no_details(monkeypatch, error, status, title, headers):
    def fail(request):
        raise error

    monkeypatch.setattr("builder.views.accounts.managing.current_hangar", fail)
    response = Client(raise_request_exception=False).get("/account/", headers=headers)
    assert response.status_code == status
    assert title in response.text and "inner detail" not in response.text
    assert response["Content-Type"].startswith("text/plain" if headers else "text/html")


def test_too_many_fields(client, settings):
    settings.DATA_UPLOAD_MAX_NUMBER_FIELDS = 2
    response = client.post("/account/sign-in/", {"name": ["a", "b", "c"]})
    assert (response.status_code, "too much" in response.text) == (400, True)


def test_advice_survives_broken_templates(client, settings):
    settings.TEMPLATES = []
    response = client.get("/no/such/page/")
    assert (response.status_code, response.text[:21]) == (404, "There is nothing here")
