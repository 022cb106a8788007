"""The places at the end of a match."""

from cardbot.matches import events
from cardbot.matches.presenters import Players
from cardbot.matches.showing.screens import Screens, endings
from cardbot.wording import ENGLISH
from tests.cardbot.matches.deciding import ANN, BEN, CAT, Sitting
from tests.dealing import every_presenter

PRESENTERS = every_presenter()
SCREENS = Screens(PRESENTERS, reads_messages=True)


def places(table):
    return endings.places(PRESENTERS[table.game], table, Players(table.seats))


def test_a_leaver_with_the_most_chips_is_placed_after_whoever_stayed():
    sitting = Sitting("holdem", (ANN, BEN))
    for _ in range(5):  # the folder's blinds go to the other
        legal = sitting.table.match.legal_moves_of(sitting.table.to_move)
        raises = [move for move in legal if move.startswith("raise")]
        sitting.move(raises[0] if sitting.mover == ANN else "fold")
    table = sitting.take(events.Leave(ANN))
    assert table.finished_at and table.match.scores[0] > table.match.scores[1]
    text = ENGLISH.word(SCREENS.public(table).text)
    assert f"**1st** <@{BEN}>:" in text and f"**2nd** <@{ANN}> (left):" in text
    assert f"**<@{BEN}> wins!**" in text
    assert [(each.place, each.has_won) for each in places(table)] == [(1, True), (2, False)]


def test_a_game_that_a_moderator_ends_has_no_places():
    table = Sitting("holdem", (ANN, BEN)).take(events.End(CAT))
    screen = SCREENS.public(table)
    for text in map(ENGLISH.word, (screen.text, screen.brief)):
        assert "counts for nobody" in text
        assert not any(words in text for words in ("places", "1st", "wins!"))
    assert places(table) == []
