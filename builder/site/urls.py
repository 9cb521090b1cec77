from django.urls import include, path

import builder.views.urls
import games.urls
from builder.rules.table import GAMES
from builder.site._whole_games import require_parts

for _game in GAMES.values():
    require_parts(_game)

# The match log's come first, as most requests are its polls.
urlpatterns = [path("", include(games.urls)), path("", include(builder.views.urls))]

handler400 = "builder.views.problems.bad_request"
handler403 = "builder.views.problems.forbidden"
handler404 = "builder.views.problems.not_found"
handler500 = "builder.views.problems.server_error"
