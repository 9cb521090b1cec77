from django.urls import URLPattern, path

from games.views._computer import rematch, thinking
from games.views.access import seat_route

ROUTES: list[URLPattern] = [
    seat_route("computer/", thinking.nudge, "seat-computer"),
    seat_route("advice/", thinking.advice, "seat-advice"),
    path("m/<secret:token>/rematch/", rematch.rematch, name="seat-rematch"),
]
