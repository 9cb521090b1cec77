from functools import partial

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from builder.exchange._export import Export
from builder.exchange.spreadsheets.armies import has_sheets, write_csv, write_xlsx
from builder.views._selection.selected import Selection, with_selection
from builder.views.downloads import download
from builder.views.exporting import _XLSX, _archive
from builder.views.throttle import over_limit

_SPREADSHEETS = {"csv": (write_csv, "text/csv; charset=utf-8"), "xlsx": (write_xlsx, _XLSX)}


@require_safe
@with_selection
def export(request: HttpRequest, selection: Selection) -> HttpResponse:
    wanted, fits_a_sheet = (
        request.GET.get("as", ""),
        bool(selection.game and selection.is_alike and has_sheets(selection.game)),
    )
    if wanted != "zip" and not (fits_a_sheet and wanted in _SPREADSHEETS):
        return selection.page(request, "export", fits_a_sheet=fits_a_sheet)
    if refusal := over_limit(request, "export"):
        return refusal
    if wanted == "zip":
        chosen = Export(selection.hangar, only=selection.ids)
        return _archive(request, chosen, "selection", partial(selection.page, request, "export_parts"))
    (write, media_type), army = _SPREADSHEETS[wanted], selection.as_army()
    return download(write(army), media_type, army.name, wanted)
