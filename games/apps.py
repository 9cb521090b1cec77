from django.apps import AppConfig
from django.db.models.signals import pre_delete


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from builder.exchange._matches import registered
        from games import archive
        from games._seasons.organising import give_up_leagues
        from games._seasons.results import follow_match
        from games.log import _result_logged, give_up_matches

        registered.append(archive)
        pre_delete.connect(give_up_matches, "builder.Hangar")
        pre_delete.connect(give_up_leagues, "builder.Hangar")
        _result_logged.connect(follow_match)
