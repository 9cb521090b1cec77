from dataclasses import asdict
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
        parcel = read_parcel(content, name, encoding, into=current_hangar(request))
        # Only the very content that was previewed is imported, and read in the same way.
        fingerprint = sha256(f"{encoding} ".encode() + content).hexdigest()
        if request.POST.get("confirm") == fingerprint:
            address = parcel.store(hangar_for_writing(request))
            messages.success(request, "Imported.")
            return HttpResponseClientRedirect(address) if in_place else redirect(address)
        context.update(parcel=parcel, fingerprint=fingerprint)
    except (Unreadable, Refused) as error:
        context["refusal"] = str(error)
    return render(request, f"builder/exchange/{'preview' if in_place else 'import'}.html", context)


@require_safe
@never_cache
def _progress(request: HttpRequest) -> HttpResponse:
    progress = progress_of(browser_mark(request))
    return JsonResponse(asdict(progress) if progress else {})
