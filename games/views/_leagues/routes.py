from functools import partial

from django.urls import path

from games.views._leagues import campaign, founding, game, organising, overview, people, rounds
from games.views._leagues.visit import league_route
from games.views.access import seat_route

organisers_route = partial(league_route, organisers=True)

ROUTES = [
    path("leagues/", founding.league_list, name="leagues"),
    path("leagues/new/", founding.new, name="league-new"),
    path("l/<secret:token>/claim/", people.claim, name="league-claim"),
    seat_route("league/", game.from_seat, "seat-league"),
    league_route("", overview.overview, "league"),
    league_route("board/", overview.board, "league-board"),
    league_route("standings.csv", overview.standings_csv, "league-csv"),
    league_route("terms/", founding.terms, "league-terms"),
    league_route("terms/build/", founding.build_list, "league-build"),
    organisers_route("terms/edit/", founding.edit_terms, "league-edit"),
    organisers_route("terms/table/", founding.edit_setup, "league-setup"),
    league_route("join/", people.join, "league-join"),
    league_route("lists/<int:key>/", people.list_page, "league-list"),
    league_route("players/", people.players, "league-players"),
    organisers_route("players/add/", people.add_player, "league-add"),
    league_route("players/<int:key>/", people.player_page, "league-player"),
    league_route("players/<int:key>/hand-in/", people.hand_in, "league-hand-in"),
    league_route("players/<int:key>/drop/", partial(people.set_dropped, has_dropped=True), "league-drop"),
    league_route("players/<int:key>/back/", partial(people.set_dropped, has_dropped=False), "league-back"),
    league_route("players/<int:key>/remove/", people.remove, "league-remove"),
    league_route("players/<int:key>/force/", campaign.force_page, "league-force"),
    league_route("players/<int:key>/force/refit/", campaign.refit, "league-refit"),
    league_route("rounds/<int:number>/", rounds.one_round, "league-round"),
    organisers_route("rounds/<int:number>/pair/", rounds.pair, "league-pair"),
    organisers_route("rounds/<int:number>/swap/", rounds.swap, "league-swap"),
    organisers_route("rounds/<int:number>/discard/", rounds.discard, "league-discard"),
    organisers_route("rounds/<int:number>/start/", rounds.start, "league-start"),
    league_route("games/", rounds.games, "league-games"),
    league_route("games/<int:key>/", game.game_page, "league-game"),
    league_route("games/<int:key>/play/", game.play, "league-play"),
    league_route("games/<int:key>/report/", game.report, "league-report"),
    league_route("games/<int:key>/accept/", game.accept, "league-accept"),
    league_route("games/<int:key>/call-off/", game.call_off, "league-call-off"),
    league_route("games/<int:key>/damage-<slug:letter>/", campaign.mark_damage, "league-damage"),
    organisers_route("games/<int:key>/rule/", game.rule, "league-rule"),
    league_route("take-over/", organising.take_over, "league-take-over"),
    organisers_route("organise/", organising.page, "league-organise"),
    organisers_route("organise/replace-link/", organising.replace_link, "league-replace-link"),
    organisers_route("organise/open/", partial(organising.set_open, is_open=True), "league-open"),
    organisers_route("organise/close/", partial(organising.set_open, is_open=False), "league-close"),
    organisers_route("organise/end/", partial(organising.set_over, is_over=True), "league-end"),
    organisers_route("organise/reopen/", partial(organising.set_over, is_over=False), "league-reopen"),
    organisers_route("organise/dismiss/", organising.dismiss, "league-dismiss"),
    organisers_route("organise/delete/", organising.delete, "league-delete"),
]
