from django.urls import path

from games.views._tables import page, plan
from games.views.access import seat_route

ROUTES = [
    path("tables/", page.tables, name="tables"),
    seat_route("plan/", plan.of_a_match, "seat-plan"),
]
