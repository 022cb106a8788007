"""Arguments as long as Discord allows, made of what is slowest or strangest to read."""

LENGTH = 3970
PIECES = (
    *"…<>.,'-#?!@y5٥ﷺ🂡🃏♠\n\u200b\u0301_*`",
    *("a ", "AS", "AS ", "5 ", "1.", "<@", "<:a", "<@1>", "<@700000000000000020> ", "me ", "x-"),
    *("jokers ", "of ", "twenty ", "!war ", "\n!", "\nwar x", "please ", ":d ", '"', "a b,", "y "),
)
LEADS = ("", "5 ", "AS 2H ")


def walls():
    """Each piece repeated to the limit."""
    return [piece * (LENGTH // len(piece)) for piece in PIECES]


def mixture(rng):
    pieces = rng.sample(PIECES, rng.randint(1, 4))
    return (rng.choice(LEADS) + "".join(rng.choices(pieces, k=LENGTH)))[:LENGTH]
