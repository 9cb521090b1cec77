"""The print page of a game's blank sheets, which needs no army and no hangar."""

from collections.abc import Mapping

from django.http import HttpRequest, HttpResponseBase
from django.urls import reverse

from builder.printing._blank import TITLE, blank_document
from builder.printing.document import Document, Paper
from builder.printing.order import Order
from builder.views.items import game_or_404
from builder.views.printing.flow import Printout, serve_printout
from builder.views.printing.sheets import REFERENCE


def blank_sheets(request: HttpRequest, key: str) -> HttpResponseBase:
    game = game_or_404(key)

    def make(paper: Paper, chosen: Mapping[str, str]) -> Document:
        army = game.army.model_validate({"name": TITLE})
        return blank_document(Order(army, paper), reference=chosen["reference"] == "yes")

    printout = Printout(f"{TITLE} for {game.title}", make, (REFERENCE,), back_url=reverse("game", args=[key]))
    return serve_printout(request, printout)
