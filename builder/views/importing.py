from hashlib import sha256
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from builder.exchange.parcels import read_parcel
from builder.exchange.reading import Unreadable
from builder.forms.importing import ImportForm
from builder.models import Refused
from builder.views.access import hangar_for_writing
from builder.views.throttle import throttled


@require_http_methods(["GET", "HEAD", "POST"])
@throttled("import", only_posts=True)
def bring_in(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "builder/exchange/import.html", {"form": ImportForm()})
    form, in_place = ImportForm(request.POST, request.FILES), "HX-Request" in request.headers
    context: dict[str, Any] = {"form": form}
    try:
        content, name = form.brought()
        encoding = form._encoding_of(content)
        context.update(form._about_file(content, name, encoding, in_place))
        parcel = read_parcel(content, name, encoding)
        # Only the very content that was previewed is imported, and read in the same way.
        fingerprint = sha256(f"{encoding} ".encode() + content).hexdigest()
        if request.POST.get("confirm") == fingerprint:
            hangar = hangar_for_writing(request)
            with transaction.atomic():
                address = parcel.store(hangar)
            messages.success(request, "Imported.")
            return HttpResponseClientRedirect(address) if in_place else redirect(address)
        context.update(parcel=parcel, fingerprint=fingerprint)
    except (Unreadable, Refused) as error:
        context["refusal"] = str(error)
    return render(request, f"builder/exchange/{'preview' if in_place else 'import'}.html", context)
