"""One address serves a document in every form: options, preview, printable page and PDF."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from csp.decorators import csp_exempt, csp_replace
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.http import urlencode
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_safe

from builder.forms.printing import Choice, PrintForm
from builder.printing.document import PAPERS, CannotPrint, Document, Paper
from builder.printing.markup import sheet_html, stylesheets
from builder.printing.pool import NoPango
from builder.printing.press import Busy
from builder.views._htmx import is_htmx
from builder.views.printing.delivery import _print_ahead, pdf_file, pdf_with_progress, site_press
from builder.views.problems import problem
from builder.views.subject import Subject
from builder.views.throttle import _browser_of, over_limit, overloaded

PREVIEWED_SHEETS = 6
# Most crawlers run no script, and so never ask for a PDF ahead. Those that do say what they are.
_CRAWLER = re.compile(r"bot|crawl|spider|preview|google|\+http", re.IGNORECASE)


@dataclass(frozen=True)
class Printout:
    title: str
    make: Callable[[Paper, Mapping[str, str]], Document]
    """Gets the paper and the value of each choice. It may raise `CannotPrint`."""
    choices: tuple[Choice, ...] = ()
    """Besides the paper. Other keys in the address are kept, for the view's own use."""
    subject: Subject | None = None
    """Puts the item's own heading and tabs on the page, in place of the title and `back_url`."""
    back_url: str = ""
    warning: str = ""
    blank_url: str = ""
    """Where the game's blank sheets are printed."""


def _is_crawler(request: HttpRequest) -> bool:
    return bool(_CRAWLER.search(request.headers.get("User-Agent", "")))


def _options_page(
    request: HttpRequest, printout: Printout, form: PrintForm, status: int = 200
) -> HttpResponse:
    press = site_press()
    if not _is_crawler(request):
        press.warm(patience=0.5)
    kept = [
        (key, value)
        for key, values in request.GET.lists()
        for value in values
        if key != "output" and key not in form.fields
    ]
    chosen = [(key, value) for key, value in form.cleaned_data.items() if value]
    context = {
        "printout": printout,
        "subject": printout.subject,
        "form": form,
        "kept": kept,
        "preview_query": urlencode([*kept, *chosen, ("output", "preview")]),
        "no_pango": NoPango() if press.pool.has_pango is False else None,
    }
    return render(request, "builder/printing/options.html", context, status=status)


def _printable_page(request: HttpRequest, document: Document, most: int | None = None) -> HttpResponse:
    query = request.GET.copy()
    del query["output"]
    shown = document.sheets[:most]
    context = {
        "document": document,
        "stylesheets": stylesheets(document),
        "sheets": [sheet_html(document, sheet) for sheet in shown],
        "unshown": len(document.sheets) - len(shown),
        "is_preview": most is not None,
        "options_url": f"{request.path}?{query.urlencode()}",
    }
    return render(request, "builder/printing/printable.html", context)


def _preview(request: HttpRequest, make: Callable[[], Document]) -> HttpResponseBase:
    @xframe_options_sameorigin
    @csp_replace({"frame-ancestors": ["'self'"]})
    def framed(request: HttpRequest) -> HttpResponseBase:
        try:
            return over_limit(request, "export") or _printable_page(request, make(), PREVIEWED_SHEETS)
        except CannotPrint as reason:
            return render(request, "builder/printing/printable.html", {"is_preview": True, "reason": reason})

    return framed(request)


def _reply(request: HttpRequest, printout: Printout) -> HttpResponseBase:
    form = PrintForm(request.GET, printout.choices)
    # The preview and the page's script have no room for the form, so they get its error as a sentence.
    if not form.is_valid() and request.GET.get("output") not in ("preview", "progress"):
        return _options_page(request, printout, form, 400)

    def make() -> Document:
        if form.errors:
            raise CannotPrint(" ".join(str(errors[0]) for errors in form.errors.values()))
        return printout.make(PAPERS[form.cleaned_data["paper"]], form.cleaned_data)

    # Under a page's policy some browsers refuse to start their PDF viewer.
    @csp_exempt()
    def as_pdf(request: HttpRequest) -> HttpResponseBase:
        return pdf_file(make())

    try:
        match request.GET.get("output"):
            case "preview":
                return _preview(request, make)
            case "page":
                return over_limit(request, "export") or _printable_page(request, make())
            case "pdf":
                return over_limit(request, "pdf") or as_pdf(request)
            case "progress":
                return over_limit(request, "pdf") or pdf_with_progress(make())
            case "ahead" if is_htmx(request) and not _is_crawler(request):
                return over_limit(request, "ahead") or _print_ahead(_browser_of(request), make())
    except Busy:
        return overloaded(request)
    except NoPango as reason:
        if request.GET["output"] == "pdf":
            return _options_page(request, printout, form, 501)
        return problem(request, 501, "No PDF", f"{reason} The printable page works without it.")
    except CannotPrint as reason:
        return problem(request, reason.status, "This could not be printed", str(reason))
    return _options_page(request, printout, form)


@require_safe
def serve_printout(request: HttpRequest, printout: Printout) -> HttpResponseBase:
    response = _reply(request, printout)
    response["X-Robots-Tag"] = "noindex, nofollow"
    return response
