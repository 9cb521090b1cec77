from django.urls import URLPattern

from games.views._film import frames
from games.views.access import seat_route

ROUTES: list[URLPattern] = [seat_route("film/", frames.frames, "seat-film")]
