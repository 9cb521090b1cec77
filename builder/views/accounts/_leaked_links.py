"""Whoever had a hangar's key could read its seat and share links, so they are offered for replacing too."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import QuerySet
from django.http import HttpRequest

from builder.exchange._matches import match_files
from builder.models import Hangar, LiveGame, Share
from builder.models._writing import batches, short_write
from builder.models.hangar import new_token


@dataclass
class OtherLinks:
    request: HttpRequest
    hangar: Hangar

    @property
    def _shares(self) -> QuerySet[Share]:
        return Share.objects.filter(item__hangar=self.hangar)

    @property
    def _followed(self) -> QuerySet[LiveGame]:
        return self.hangar.live_games.exclude(follow_token=None)

    @cached_property
    def shares(self) -> int:
        return self._shares.count() + self._followed.count()

    @cached_property
    def has_seats(self) -> bool:
        hangar = self.hangar
        held = (hangar.matches, hangar.guest_matches, hangar.invitations, hangar.guest_invitations)
        first, *others = (rows.order_by().values("created") for rows in held)
        return first.union(*others).exists()

    def replace_those_chosen(self) -> str:
        """Gives what to tell the player."""
        said = ""
        if "seats" in self.request.POST:
            match_files()._replace_links(self.hangar)
            said += " Your seat links are new too: open your matches again from Matches."
        if "shares" in self.request.POST:
            for batch in batches(self._shares.values_list("pk", flat=True), len):
                with short_write():
                    for token in batch:
                        Share.objects.filter(pk=token).update(token=new_token())
            for game in self._followed.values_list("pk", flat=True):
                self._followed.filter(pk=game).update(follow_token=new_token())
            said += " Your share links are new too: each is on its Share tab."
        return said
