from django.apps import AppConfig
from django.db.models.signals import pre_delete


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from builder.exchange._matches import registered
        from games import archive
        from games.log import give_up_matches

        registered.append(archive)
        pre_delete.connect(give_up_matches, "builder.Hangar")
