"""Takes a photograph ahead of the editor's save that names it, and serves it by its id."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.urls import path, register_converter
from django.urls.converters import StringConverter
from django.views.decorators.http import require_POST, require_safe

from builder.exchange._photographs import digest_of, prepare
from builder.exchange.reading import Unreadable
from builder.models import Item, Photo, Refused
from builder.models._photo_keeping import keep_photo
from builder.rules import limits
from builder.rules._personal import PHOTO_ID
from builder.views.subject import owner_route
from builder.views.throttle import throttled

_A_YEAR = 365 * 24 * 60 * 60


class _PhotoConverter(StringConverter):
    regex = PHOTO_ID


register_converter(_PhotoConverter, "photo")


def _refusal(cause: str, status: int = 400) -> HttpResponse:
    return HttpResponse(cause, "text/plain; charset=utf-8", status)


def photo_too_large() -> HttpResponse:
    return _refusal(f"That file is larger than {limits.PHOTO_BYTES // 2**20} MB. Use a smaller picture.", 413)


@require_POST
@throttled("photo")
def upload(request: HttpRequest, item: Item) -> HttpResponse:
    """The same file gives the same id, so it may be sent twice."""
    file = request.FILES.get("photo")
    if not (file and file.size):
        return _refusal("That file is empty. Choose a picture.")
    if file.size > limits.PHOTO_BYTES:
        return photo_too_large()
    try:
        jpeg = prepare(file)
        keep_photo(item, digest := digest_of(jpeg), jpeg)
    except Unreadable as error:
        return _refusal(f"{error}.")
    except Refused as error:
        return _refusal(str(error))
    return JsonResponse({"photo": digest})


@require_safe
def picture(request: HttpRequest, digest: str) -> HttpResponse:
    """Like a share link, its address cannot be guessed and opens it for whoever has it."""
    if not (jpeg := Photo.jpegs([digest]).get(digest)):
        raise Http404
    headers = {"Cache-Control": f"private, max-age={_A_YEAR}, immutable", "X-Robots-Tag": "noindex"}
    return HttpResponse(jpeg, "image/jpeg", headers=headers)


urlpatterns = [
    owner_route("photo/", upload, "photo"),
    path("photos/<photo:digest>.jpg", picture, name="photo"),
]
