"""Opens a link that is pasted in. An app on a home screen has no address bar, and cookies of its own."""

import re
from urllib.parse import unquote

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from builder.models import Hangar
from builder.views.throttle import throttled

# Only the path counts, so a link from before the server's address changed still works.
_PATH = re.compile(r"/(hangar/open|s|m)/([a-z0-9]{8,40})(/invitation)?(?![a-z0-9])")
_KEY = re.compile(r"[a-z0-9]{20,40}")


class PastedLinkForm(forms.Form):
    link = forms.CharField(
        label="Private link",
        max_length=2_000,
        error_messages={"required": "Paste the link here first."},
        help_text="A link to a seat or to a shared list opens here too.",
    )

    def clean_link(self) -> str:
        """Gives the path to go to."""
        text = unquote(self.cleaned_data["link"]).lower()
        if not (found := _PATH.search(f"/hangar/open/{text}" if _KEY.fullmatch(text) else text)):
            raise forms.ValidationError(
                "That is no private link. One has /hangar/open/ in it, followed by letters and digits."
            )
        if found[1] == "hangar/open" and not Hangar.objects.filter(key=found[2]).exists():
            raise forms.ValidationError(
                "That link opens no hangar here. It was cut short or replaced, or is another site's."
            )
        return f"{found[0]}/"


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@throttled("account", only_posts=True)
def paste_link(request: HttpRequest) -> HttpResponse:
    form = PastedLinkForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        return redirect(form.cleaned_data["link"])
    return render(request, "builder/hangar/paste.html", {"paste_form": form})
