import pytest

from builder.models import Hangar
from tests.page_forms.cases import PASSWORD, make_account


@pytest.mark.parametrize(
    ("address", "is_cleared"),
    [("/account/sign-out/", True), ("/hangar/open/{other}/", True), ("/account/replace-link/", False)],
)
def test_leaving_an_account_tells_the_device_to_clear_its_live_sheets(owner, hangar, address, is_cleared):
    make_account(hangar)
    reply = owner.post(address.format(other=Hangar.objects.create().key))
    assert reply.status_code == 302 and ("hangar_left" in reply.cookies) == is_cleared


def test_signing_in_keeps_them(owner):
    make_account()
    reply = owner.post("/account/sign-in/", {"name": "rook", "password": PASSWORD})
    assert reply.status_code == 302 and "hangar_left" not in reply.cookies
