from django.apps import AppConfig
from django.db.models.signals import pre_delete


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from builder.exchange import _leagues, _matches
        from games import archive
        from games._seasons import files
        from games._seasons.organising import give_up_leagues
        from games._seasons.results import follow_match
        from games.log import _result_logged, give_up_matches

        _matches.registered.append(archive)
        _leagues.registered.append(files)
        pre_delete.connect(give_up_matches, "builder.Hangar")
        pre_delete.connect(give_up_leagues, "builder.Hangar")
        _result_logged.connect(follow_match)
