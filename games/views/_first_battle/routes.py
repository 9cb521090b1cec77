from django.urls import URLPattern, path

from games.views._first_battle import starting

ROUTES: list[URLPattern] = [path("first-battle/", starting.start, name="first-battle")]
