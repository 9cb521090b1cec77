from functools import cache

from builder.rules._by_game import ByGame
from builder.rules.game import Game
from games._lessons.contract import Course, Lesson
from games._lessons.delayed_damage.telling import COURSE as DELAYED_DAMAGE
from games._lessons.epishell.telling import COURSE as EPISHELL
from games._lessons.full_mech.telling import COURSE as FULL_MECH
from games._lessons.mechstorm.telling import COURSE as MECHSTORM
from games._lessons.rehearsal import rehearse

COURSES: ByGame[Course] = ByGame(
    full_mech=FULL_MECH, mechstorm=MECHSTORM, delayed_damage=DELAYED_DAMAGE, epishell=EPISHELL
)


def taught(course: Course) -> Lesson:
    referee = course.opening.referee
    return course.tell(referee, rehearse(referee, course.script))


@cache
def lesson_of(game: Game) -> Lesson:
    return taught(COURSES[game])
