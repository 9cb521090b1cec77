from django.urls import path

from games.views import report, seat
from games.views.access import seat_route

urlpatterns = [
    path("m/<secret:token>/news/", seat.news, name="seat-news"),
    seat_route("", seat.screen, "seat"),
    seat_route("log/", seat.whole_log, "seat-log"),
    seat_route("moments/<int:number>/", seat.earlier_moment, "seat-moment"),
    seat_route("links/", seat.links, "seat-links"),
    seat_route("report/", report.report, "seat-report"),
    seat_route("json/", seat.as_file, "seat-file"),
]
