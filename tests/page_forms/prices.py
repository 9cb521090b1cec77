"""The price report's one form."""

from builder.models import StormRulesDesign
from tests.page_forms.cases import Press, case, counts, elsewhere, newest_hangar


@case("prices")
def try_a_price(hangar):
    done = counts(StormRulesDesign, 1)
    return Press("/rules/mechstorm/prices/", "Try", done, elsewhere, visitor="new", holds=newest_hangar)
