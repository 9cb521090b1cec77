"""Checks a finding in play: the line against the middle one, at its price and at the price to try."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256

from django.contrib import messages
from django.http import HttpRequest

from builder.forms.odds.settings import SettingsForm
from builder.models import Item, Refused
from builder.rules._house_rules import HouseRules
from builder.rules._price_levels import Rating, rate
from builder.views.access import current_hangar, hangar_for_writing
from builder.views.throttle import address_of
from games._simulation.series import Series, series_of
from games._trials import queue
from games.contenders import Contender
from games.models import Trial
from games.referees.refusals import Refusal, require
from games.views._prices.contract import PriceReport
from games.views._prices.levels import CHECKED, middle_of
from games.views._trials.findings import Finding

MATCHES = 200
SEED = 1


@dataclass(frozen=True)
class Checks:
    report: PriceReport
    form: SettingsForm
    house_rules: HouseRules

    @property
    def _stamp(self) -> str:
        """Of all that a finding follows from, so that an edited set shows no old answer."""
        judged_by = [self.form.cleaned_data[name] for name in self.report.judged_by]
        figures = self.house_rules.model_dump_json(exclude={"name", "notes"})
        return sha256(f"{figures} {judged_by}".encode()).hexdigest()[:32]

    def known(self, request: HttpRequest) -> dict[str, Finding]:
        """The visitor's own that are done or running, by `Offer.code`."""
        if not (self.report.forces and (hangar := current_hangar(request))):
            return {}
        trials = hangar.trials.filter(finding__startswith=self._stamp).briefly()
        wanted = (Trial.Status.RUNNING, Trial.Status.DONE)
        return {each.finding.split()[1]: Finding(each) for each in trials if each.standing in wanted}

    def _series(self, rating: Rating, middle: str, price: int) -> Series:
        assert self.report.forces
        code, house_rules = rating.offer.code, self.house_rules
        if price != rating.offer.price:
            name = "New prices" if house_rules == house_rules.standard() else house_rules.name
            house_rules = self.report.repriced(house_rules, {code: price}).but(name=name)
        first, second = (
            Contender(army.name, army) for army in self.report.forces(self.form, house_rules, code, middle)
        )
        return series_of(first, second, first.army.rulings, ("veteran", "veteran"), MATCHES, SEED)

    def _start(self, request: HttpRequest, code: str, ratings: Sequence[Rating], **columns: object) -> Trial:
        rating, middle = next((each for each in ratings if each.offer.code == code), None), middle_of(ratings)
        require(
            self.report.forces, "The computer does not play this game, so nothing can be checked in play."
        )
        if not (rating and middle and rating.verdict in CHECKED):
            raise Refusal(f"The report does not call that {self.report.noun} too cheap or too dear any more.")
        plan = {rating.offer.price: self._series(rating, middle.code, rating.offer.price)}
        if price := rating.level_price:
            with suppress(Refusal):
                plan[price] = self._series(rating, middle.code, price)
        asked = {"line": rating.offer.title, "middle": middle.title, "verdict": rating.verdict}
        asked_prices = {"prices": list(plan), "to_try": price, "unit": self.report.unit}
        return queue.start(
            hangar_for_writing(request),
            address_of(request),
            list(plan.values()),
            title=f"{rating.offer.title}: too {rating.verdict}?",
            finding=f"{self._stamp} {code}",
            asked=asked | asked_prices,
            **columns,
        )

    def start(self, request: HttpRequest, item: Item | None, origin: str) -> str:
        """Where to go next. If nothing was started, a message says why."""
        code = request.POST["check"]
        if known := self.known(request).get(code):
            return known.trial.get_absolute_url()
        ratings = rate(self.report.offers(self.form, self.house_rules))
        try:
            return self._start(request, code, ratings, item=item, origin=origin).get_absolute_url()
        except (Refusal, Refused) as error:
            messages.error(request, str(error))
            return error.trial.get_absolute_url() if isinstance(error, queue.OneAtATime) else origin
