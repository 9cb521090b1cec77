"""The question that comes before an account takes in the work that it finds in a browser."""

from django import forms
from django.http import HttpRequest

from builder.views._holdings import Holdings
from builder.views.access import current_hangar


class WhoseWork:
    """Adds an error to the form if the question is still open."""

    def __init__(self, request: HttpRequest, form: forms.Form, offered: str = "") -> None:
        hangar = current_hangar(request)
        holdings = Holdings(hangar) if hangar and not hangar.user_id else None
        self.holdings = holdings if holdings and holdings.count else None
        self.answer = request.POST.get("whose", "") if form.is_bound else offered
        # A program that posts only a name and a password has no page to be asked on, and brings its work.
        if not (self.holdings and "seen" in request.POST):
            return
        if self.answer != "other" and request.POST["seen"] != self.holdings.seen:
            self.answer = ""
            form.add_error(None, "The work in this browser has changed since you saw it. Say whose it is.")
        elif self.answer not in ("mine", "other"):
            form.add_error(None, "Say whose work is in this browser.")

    @property
    def is_mine(self) -> bool:
        return not (self.holdings and self.answer == "other")
