"""The builder's routes. Each feature and each game declares its own beside its views."""

from django.urls import include, path

from builder.rules.table import GAMES
from builder.views import (
    _following,
    _photos,
    _stock,
    editing,
    exporting,
    hangar,
    history,
    home,
    importing,
    install,
    items,
    sharing,
)
from builder.views._live import urls as live_urls
from builder.views._pasted_link import paste_link
from builder.views._selection import urls as selection_urls
from builder.views._table import PAGES
from builder.views._variants import variant
from builder.views.accounts import urls as account_urls
from builder.views.odds import urls as odds_urls
from builder.views.printing import urls as printing_urls
from builder.views.subject import link_route, owner_route, subject_routes

FEATURES = ("accounts", "printing", "odds")

urlpatterns = [
    path("", home.home, name="home"),
    owner_route("", editing.edit, ""),
    owner_route("clone/", items.clone, "clone"),
    owner_route("delete/", items.delete, "delete"),
    owner_route("undelete/", items.undelete, "undelete"),
    owner_route("enlist/", items.enlist, "enlist"),
    owner_route("variant/", variant, "variant"),
    owner_route("share/", sharing.links, "share"),
    owner_route("history/", history.versions, "history"),
    owner_route("history/<int:number>/restore/", history.restore, "restore"),
    owner_route("moves/", history.moves, "moves"),
    *subject_routes("export/", exporting.options, "export"),
    *subject_routes("json/", exporting.as_json, "json"),
    *subject_routes("csv/", exporting.as_csv, "csv"),
    *subject_routes("xlsx/", exporting.as_xlsx, "xlsx"),
    link_route("", sharing.shared, ""),
    link_route("copy/", sharing.copy_to_hangar, "copy"),
    path("hangar/", hangar.shelf, name="hangar"),
    path("hangar/empty-bin/", hangar.empty_bin, name="hangar-empty-bin"),
    path("hangar/selection/", include(selection_urls)),
    path("hangar/import/", importing.bring_in, name="import"),
    path("hangar/import/progress/", importing._progress, name="import-progress"),
    path("hangar/export/", exporting.whole_hangar, name="hangar-export"),
    path("schemas/<slug:name>.json", exporting.schema, name="schema"),
    path("hangar/link/", hangar.private_link, name="hangar-link"),
    path("hangar/open/", paste_link, name="hangar-paste"),
    path("hangar/open/<secret:key>/", hangar.open_hangar, name="hangar-open"),
    path("games/<slug:key>/", home.game_page, name="game"),
    path("games/<slug:key>/new/<kind:kind>/", items.new, name="new"),
    path("games/<slug:key>/samples/<slug:group>/<int:number>/", home.copy_sample, name="sample-copy"),
    path("rules/<slug:key>/", home.rules, name="rules"),
    path("manifest.webmanifest", install.manifest, name="manifest"),
    path("service-worker.js", install.service_worker, name="service-worker"),
    path("offline/", install.offline, name="offline"),
    *(
        path("", include(feature))
        for feature in (live_urls, account_urls, printing_urls, odds_urls, _photos, _stock, _following)
    ),
    *(path(f"{game.key}/", include((list(PAGES[game].routes), game.key))) for game in GAMES.values()),
]
