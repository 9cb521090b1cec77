from dataclasses import replace

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from builder.models.kinds import KINDS
from builder.views._selection.selected import Selection, with_selection
from builder.views.printing.flow import serve_printout
from builder.views.printing.sheets import SUMMARY, army_printout


@require_safe
@with_selection
def sheets(request: HttpRequest, selection: Selection) -> HttpResponseBase:
    if selection.is_alike:
        printout = army_printout(selection.as_army(), back_url=selection.back_url)
        # They are no army, so they have no summary.
        choices = tuple(each for each in printout.choices if each is not SUMMARY)
        return serve_printout(request, replace(printout, choices=choices))
    first, *more = selection.items
    if KINDS[first.kind].PRINTS and not more:
        return redirect("item-print", first.kind, first.id)
    return selection.page(request, "mixed_print")
