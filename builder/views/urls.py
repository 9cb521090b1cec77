"""Gathers the routes that each feature and each game declares beside its views."""

from django.urls import include, path

from builder.rules.table import GAMES

FEATURES = ("accounts", "printing", "odds")

urlpatterns = [
    *(path("", include(f"builder.views.{feature}.urls")) for feature in FEATURES),
    *(
        path(f"{game.key}/", include((f"builder.views.{game.slug}.urls", game.key)))
        for game in GAMES.values()
    ),
]
