"""The emblem of each major. A scene reaches 71 to each side of its middle, and 74 up and down."""

from cardbot.pictures.ink import Pen
from cardbot.pictures.tarot import heavens, people, trials

_EMBLEMS = (
    people.draw_fool,
    people.draw_magician,
    people.draw_priestess,
    people.draw_empress,
    people.draw_emperor,
    people.draw_hierophant,
    people.draw_lovers,
    people.draw_chariot,
    trials.draw_strength,
    trials.draw_hermit,
    trials.draw_wheel,
    trials.draw_justice,
    trials.draw_hanged_man,
    trials.draw_death,
    trials.draw_temperance,
    trials.draw_devil,
    heavens.draw_tower,
    heavens.draw_star,
    heavens.draw_moon,
    heavens.draw_sun,
    heavens.draw_judgement,
    heavens.draw_world,
)


def draw_major(pen: Pen, number: int) -> None:
    _EMBLEMS[number](pen)
