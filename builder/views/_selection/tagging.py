from collections import Counter

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from builder.models import Refused, Tag
from builder.models._tag import TAG_LENGTH, TAGS_AN_ITEM, add_tags, checked_tags, remove_tags, tags_in_use
from builder.rules._names import name_key
from builder.views._selection.selected import Selection, with_selection
from builder.views.throttle import throttled


def _page(request: HttpRequest, selection: Selection, refusal: str = "") -> HttpResponse:
    rows = list(Tag.objects.filter(item__in=selection.ids).values_list("key", "name"))
    held, in_use = Counter(key for key, _ in rows), tags_in_use(selection.hangar.pk)
    return selection.page(
        request,
        "tags",
        400 if refusal else 200,
        held=[
            (name, held[key]) for key, name in sorted(dict(rows).items(), key=lambda row: name_key(row[1]))
        ],
        offered=[name for key, name in in_use.items() if held[key] < len(selection.items)],
        typed=request.POST.get("tags", ""),
        refusal=refusal,
        tag_length=TAG_LENGTH,
        most_tags=TAGS_AN_ITEM,
    )


def _add(request: HttpRequest, selection: Selection) -> HttpResponse:
    names = checked_tags([*request.POST.getlist("add"), *request.POST.get("tags", "").split(",")]).values()
    if not names:
        raise Refused("Type a tag first.")
    add_tags(selection.hangar, selection.ids, names)
    messages.success(request, f"Tagged {selection.title}: {', '.join(names)}.")
    return redirect(selection.back_url)


@require_http_methods(["GET", "HEAD", "POST"])
@throttled("write", only_posts=True)
@with_selection
def tags(request: HttpRequest, selection: Selection) -> HttpResponse:
    if request.method != "POST":
        return _page(request, selection)
    try:
        if name := request.POST.get("remove"):
            remove_tags(selection.hangar, selection.ids, [name])
            messages.success(request, f"Took “{name[:TAG_LENGTH]}” off {selection.title}.")
            return redirect(request.get_full_path())
        return _add(request, selection)
    except Refused as refusal:
        return _page(request, selection, str(refusal))
