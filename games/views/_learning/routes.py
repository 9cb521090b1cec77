from django.urls import URLPattern, path

from games.views._learning.page import first_game

ROUTES: list[URLPattern] = [path("rules/<slug:key>/first-game/", first_game, name="first-game")]
