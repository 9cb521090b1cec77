from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from builder.drawing.full_mech.schematic import schematic
from builder.rules.full_mech.mech import SHAPES, Mech


@require_safe
@cache_control(public=True, max_age=24 * 60 * 60)
def shape_picture(request: HttpRequest, name: str) -> HttpResponse:
    """For the designer's choice of body shapes, which fetches them only once it is opened."""
    if name not in SHAPES:
        raise Http404
    mech = Mech.model_validate(
        {"name": name, "mass": 60, "body": 10, "armor": 15, "engine": 4, "shape": name}
    )
    return HttpResponse(schematic(mech), content_type="image/svg+xml")
