from django.urls import path

from builder.views.odds import compare, fill, pages, panels
from builder.views.subject import owner_route, subject_routes

urlpatterns = [
    path("odds/<slug:game_key>/", pages.odds, name="odds"),
    path("compare/", compare.compare, name="compare"),
    *subject_routes("firepower/", panels.firepower, "firepower"),
    *subject_routes("strength/", panels.strength, "strength"),
    owner_route("fill/", fill.fill, "fill"),
]
