"""More colours. Each is a shade that the palette already holds, so no picture grows."""

from cardbot.pictures.ink import BLACK, BLUE, FELT, GOLD, PALE_FELT, PAPER, RED, shade

NIGHT = BLUE
SKY = shade(PAPER, BLUE, 1)
WATER = shade(PAPER, BLUE, 4)
PURPLE = shade(BLUE, RED, 2)
WINE = shade(BLUE, RED, 4)
ROSE = shade(PAPER, RED, 1)
PINK = shade(PAPER, RED, 3)
ORANGE = shade(GOLD, RED, 2)
DAWN = shade(PAPER, GOLD, 2)
YELLOW = shade(PAPER, GOLD, 4)
LEAF = shade(FELT, PALE_FELT, 2)
STEEL = shade(PAPER, BLACK, 3)
SLATE = shade(PAPER, BLACK, 5)
