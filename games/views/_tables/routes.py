from django.urls import path

from games.views._tables import page, plan
from games.views.access import seat_route

ROUTES = [
    path("tables/", page.tables, name="tables"),
    path("tables/drawn/", page.drawn, name="tables-drawn"),
    path("tables/plan/", plan.of_a_table, name="tables-plan"),
    seat_route("plan/", plan.of_a_match, "seat-plan"),
]
