from dataclasses import asdict
from functools import partial
from hashlib import sha256
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRedirect

from builder._progress import progress_of, reporting_to
from builder.exchange.parcels import read_parcel
from builder.exchange.reading import Unreadable
from builder.forms.importing import ImportForm
from builder.models import Refused
from builder.views._brought_links import record_linked_in
from builder.views._browser import browser_mark
from builder.views._htmx import is_htmx
from builder.views.access import current_hangar, hangar_for_writing
from builder.views.throttle import throttled


@require_http_methods(["GET", "HEAD", "POST"])
@throttled("import", only_posts=True)
def bring_in(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "builder/exchange/import.html", {"form": ImportForm()})
    with reporting_to(browser_mark(request)):
        return _preview_or_store(request)


def _preview_or_store(request: HttpRequest) -> HttpResponse:
    form, in_place = ImportForm(request.POST, request.FILES), is_htmx(request)
    context: dict[str, Any] = {"form": form}
    try:
        content, name = form.brought()
        encoding = form._encoding_of(content)
        context.update(form._about_file(content, name, encoding, in_place))
        hangar, linked = current_hangar(request), partial(record_linked_in, request)
        parcel = read_parcel(content, name, encoding, into=hangar, linked=linked)
        # Only the very content that was previewed is imported, and read in the same way.
        fingerprint = sha256(f"{encoding} {parcel.stamp}".encode() + content).hexdigest()
        if request.POST.get("confirm") == fingerprint:
            address = parcel.store(hangar_for_writing(request), **form._chosen)
            is_reusing = bool(parcel.held and form._chosen["reuse"])
            said = "Imported, using what you already had." if is_reusing else "Imported."
            messages.success(request, " ".join([said, *parcel._advice_after(is_reusing=is_reusing)]))
            return HttpResponseClientRedirect(address) if in_place else redirect(address)
        context.update(parcel=parcel, fingerprint=fingerprint, choices=form._choices_for(parcel))
        context["has_changed"] = "confirm" in request.POST
    except (Unreadable, Refused) as error:
        context["refusal"] = str(error)
    return render(request, f"builder/exchange/{'preview' if in_place else 'import'}.html", context)


@require_safe
@never_cache
def _progress(request: HttpRequest) -> HttpResponse:
    progress = progress_of(browser_mark(request))
    return JsonResponse(asdict(progress) if progress else {})
