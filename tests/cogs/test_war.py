from cardcore import WAR_ORDER, Card

OUTCOMES = {1: "You WON!", -1: "You LOST.", 0: "The game was a TIE."}


def read_round(text, first_label, second_label):
    """Check a round's format and verdict, and return the first player's lead."""
    lines = text.splitlines()
    assert lines[0] == "A single round of War..."
    assert [line for line in lines if ":" in line] == lines[1:3]
    (one, first), (two, second) = (line.split(": ") for line in lines[1:3])
    assert (one, two) == (first_label, second_label) and first != second
    assert (Card.parse(first).name, Card.parse(second).name) == (first, second)
    lead = WAR_ORDER.compare(Card.parse(first), Card.parse(second))
    assert lines[3].startswith(OUTCOMES[lead])
    return lead


async def test_rounds_are_won_lost_and_tied(club):
    player = club.guild.add_member(club.env.create_user("carol"), nick="a: b: c")
    leads = {
        read_round(await club.text("!war", player), player.mention, "Computer") for _ in range(70)
    }
    assert leads == {1, 0, -1}


async def test_slash(club):
    read_round((await club.slash("war")).content, club.alice.mention, "Computer")
