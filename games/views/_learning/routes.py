from django.urls import path

from games.views._learning import page

ROUTES = [
    path("rules/<slug:key>/first-game/", page.first_game, name="first-game"),
    path("rules/<slug:key>/first-game/print/<slug:letter>/", page.sheets, name="first-game-print"),
]
