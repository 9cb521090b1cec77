from django.urls import path

from builder.views.subject import subject_routes
from games.views import duel, invitation, matches, report, seat, sheets, starting
from games.views._computer.routes import ROUTES as COMPUTER
from games.views._film.routes import ROUTES as FILM
from games.views._first_battle.routes import ROUTES as FIRST_BATTLE
from games.views._leagues.routes import ROUTES as LEAGUES
from games.views._learning.routes import ROUTES as LEARNING
from games.views._prices import page as prices
from games.views._tables.routes import ROUTES as TABLES
from games.views._trials.routes import ROUTES as TRIALS
from games.views.access import match_route, seat_route

urlpatterns = [
    path("duel/", duel.duel, name="duel"),
    path("rules/<slug:key>/prices/", prices.of_standard_game, name="prices"),
    *subject_routes("prices/", prices.of_a_set, "prices"),
    path("matches/", matches.match_list, name="matches"),
    path("matches/new/", starting.new, name="match-new"),
    match_route("", matches.seats_page, "match", guests=True),
    match_route("delete/", matches.delete, "match-delete", guests=True),
    match_route("restore/", matches.restore, "match-restore"),
    match_route("destroy/", matches.destroy, "match-destroy"),
    match_route("seats/<slug:role>/replace/", matches.replace_link, "match-replace-link"),
    path("m/<secret:token>/news/", seat.news, name="seat-news"),
    seat_route("", seat.screen, "seat"),
    seat_route("log/", seat.whole_log, "seat-log"),
    seat_route("moments/<int:number>/", seat.earlier_moment, "seat-moment"),
    seat_route("links/", seat.links, "seat-links"),
    seat_route("report/", report.report, "seat-report"),
    seat_route("json/", seat.as_file, "seat-file"),
    seat_route("print/<slug:letter>/", sheets.with_damage, "seat-print"),
    path("m/<secret:token>/invitation/", invitation.invitation_page, name="invitation"),
    path("m/<secret:token>/invitation/withdraw/", invitation.withdraw, name="invitation-withdraw"),
    *COMPUTER,
    *FILM,
    *FIRST_BATTLE,
    *LEAGUES,
    *LEARNING,
    *TABLES,
    *TRIALS,
]
