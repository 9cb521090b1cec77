import pytest
from django.core.exceptions import ValidationError

from builder.forms.odds.full_mech import Inches


def test_one_distance_may_have_a_decimal_comma():
    field = Inches(initial=9)
    assert field.clean("7,5") == field.clean("7.5") == 7.5
    assert field.widget.input_type == "text"


@pytest.mark.parametrize(("typed", "says"), [("1,000", "without the comma"), ("7,5,3", "Enter a distance")])
def test_a_comma_that_may_be_something_else_is_refused(typed, says):
    with pytest.raises(ValidationError, match=says):
        Inches(initial=9).clean(typed)
