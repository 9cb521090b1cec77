from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from builder.forms.army import ArmyEditor
from builder.models import ArmyList, Refused, Stale
from builder.models.roster import Line, Roster
from builder.rules import limits
from builder.rules.game import Game
from builder.views._enlisting import ARMIES_OFFERED, armies_of
from builder.views._selection.selected import Selection, with_selection
from builder.views.throttle import throttled


def _with_one_more_of(ids: list[str], roster: Roster, game: Game) -> Roster:
    if len(ids) > (room := limits.UNITS_AN_ARMY - sum(line.count for line in roster.lines)):
        most = f"{limits.UNITS_AN_ARMY} {game.words.units}"
        raise Refused(f"“{roster.name}” has room for {room} more: the most is {most}.")
    new, lines = dict.fromkeys(ids, True), []
    for line in roster.lines:
        lines.append(line.but(count=line.count + 1) if new.pop(line.design or "", False) else line)
    return roster.but(lines=[*lines, *(Line(design=each) for each in new)])


def _join(selection: Selection, game: Game, army: ArmyList | None) -> ArmyList:
    if army:
        army.commit(_with_one_more_of(selection.ids, army.content, game), army.revision)
        return army
    blank = ArmyEditor.blank(game)
    house_rules = selection.house_rules[0] if selection.house_rules else None
    roster = Roster(name=blank.name, points_limit=blank.points_limit, house_rules=house_rules)
    return ArmyList.create(selection.hangar, game, _with_one_more_of(selection.ids, roster, game))


@require_http_methods(["GET", "HEAD", "POST"])
@throttled("create", only_posts=True)
@with_selection
def enlist(request: HttpRequest, selection: Selection) -> HttpResponse:
    if not (game := selection.game):
        return selection.page(request, "mixed_army")
    armies = armies_of(selection.hangar.pk, game)
    refusal = ""
    if request.method == "POST":
        wanted = request.POST.get("army", "")
        army = armies.filter(pk=wanted).first() if wanted.isalnum() else None
        try:
            if wanted and not army:
                raise Refused(f"That {game.words.army} has been deleted. Choose another.")
            army = _join(selection, game, army)
        except Stale:
            refusal = f"That {game.words.army} was being changed elsewhere, so nothing was added. Try again."
        except Refused as reason:
            refusal = str(reason)
        else:
            messages.success(request, f"Added {selection.title}.")
            return redirect(army)
    # The one that the search was fitting them to comes first.
    fitted = request.GET.get("fits", "")
    first = list(armies.filter(pk=fitted)) if fitted.isalnum() else []
    rest = [army for army in armies[:ARMIES_OFFERED] if army not in first]
    return selection.page(
        request, "enlist", 409 if refusal else 200, first=first, armies=rest, refusal=refusal
    )
