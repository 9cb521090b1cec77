"""Armies that decide a match quickly, and trials of them."""

from builder.models.stowing import stow
from builder.rules.full_mech.army import FullMechArmy
from games._simulation.outcome import play_match
from games._simulation.series import Series, series_of
from games._trials import running
from games.contenders import Contender
from games.models import Trial

LASER = {"type": "laser", "size": "large"}


def lance(name, lasers, **keys):
    mech = {
        "name": f"{name} mech",
        "mass": 80,
        "body": 6,
        "armor": 4,
        "engine": 8,
        "weapons": [LASER] * lasers,
    }
    return FullMechArmy(name=name, units=[mech | keys])


STRONG, WEAK = lance("Strong", 6, armor=20), lance("Weak", 1)


def series_for(first=STRONG, second=WEAK, matches=4, seed=1, levels=("novice", "novice")):
    sides = (Contender(army.name, army) for army in (first, second))
    return series_of(*sides, first.rulings, levels, matches, seed)


class InProcess:
    """Stands in for a crew."""

    def play(self, tasks):
        for task in tasks:
            yield play_match(Series.read(task.series), task.number, task.with_file)


def unplayed_trial(hangar, army=None, series=None):
    """It says that it is running, though nothing runs it."""
    army, series = army or stow(hangar, STRONG), series or series_for(matches=2)
    origin = f"{army.get_absolute_url()}try/"
    return Trial.objects.create(
        hangar=hangar,
        item=army,
        title=f"{army.name} v Weak",
        origin=origin,
        plan=series.text,
        total=series.matches,
    )


def finish(trial):
    running.run(trial, InProcess())
    return Trial.objects.get(pk=trial.pk)
