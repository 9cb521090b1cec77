import pytest
from django.contrib.auth.models import User

from builder.models import Hangar
from builder.models.stowing import stow
from builder.rules.full_mech.samples import ARMIES


@pytest.fixture
def password():
    return "walking tank parade"


@pytest.fixture
def account(db, password):
    """The hangar of the account "rook", with an army in it."""
    hangar = Hangar.objects.create(user=User.objects.create_user("rook", "rook@example.org", password))
    stow(hangar, ARMIES[0])
    return hangar


@pytest.fixture
def member(client_of, account):
    return client_of(account)


@pytest.fixture
def held_by():
    return lambda client: Hangar.objects.filter(
        key=getattr(client.cookies.get("hangar"), "value", "")
    ).first()
