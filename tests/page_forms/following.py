"""Following a set by its link."""

from builder.models import Following, Share
from builder.models._following import TAKEN_NOTE, follow
from builder.models.stowing import stow
from tests.house_rules import CLUB_RULES
from tests.page_forms.cases import Press, case, counts, elsewhere, newest_hangar, rename


@case("shared-follow")
def follow_a_set(hangar):
    share = Share.objects.create(item=stow(hangar, CLUB_RULES))
    page, done = share.get_absolute_url(), counts(Following, 1)
    return Press(page, "Follow", done, share.delete, "leads nowhere", visitor="new", holds=newest_hangar)


@case("item-following take")
def take_a_change(hangar):
    source = stow(elsewhere(), CLUB_RULES)
    copy = follow(hangar, Share.objects.create(item=source), CLUB_RULES)
    rename(source)
    return Press(
        f"{copy.get_absolute_url()}following/",
        "Take the change",
        lambda: copy.versions.filter(note=TAKEN_NOTE).count() == 1,
        lambda: rename(source),
        "The author has changed it",
    )
