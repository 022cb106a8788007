import pytest

from cardbot.errors import RefusalError
from cardbot.matches import events
from cardbot.matches.decide.lobby import rules_mark
from cardbot.matches.decide.rematch import rematch
from tests.cardbot.matches.deciding import ANN, BEN, Sitting


def chips(sitting, amount, user_id=ANN):
    chosen = {"chips": amount}
    return events.SetRules(user_id, chosen, chosen, rules_mark(sitting.table))


def test_the_match_is_dealt_by_the_rules_and_play_again_keeps_them():
    sitting = Sitting("holdem", started=False)
    shown = sitting.table.display.table_wanted
    assert sitting.take(chips(sitting, 500)).display.table_wanted > shown
    sitting.take(events.Start(ANN))
    sitting.restart()
    assert sitting.table.match.options["chips"] == 500
    again = rematch(sitting.table, Sitting("holdem", started=False).table, BEN)
    assert again.house_rules == {"chips": 500} and again.dealt().options["chips"] == 500


def test_only_the_opener_changes_them_and_only_before_the_start():
    sitting = Sitting("holdem", started=False)
    with pytest.raises(RefusalError, match="only they"):
        sitting.take(chips(sitting, 500, BEN))
    late = chips(sitting, 500)
    sitting.take(events.Start(ANN))
    with pytest.raises(RefusalError, match="already started"):
        sitting.take(late)


def test_an_old_form_cannot_undo_a_change():
    sitting = Sitting("holdem", started=False)
    old, new = chips(sitting, 500), chips(sitting, 600)
    sitting.take(new)
    with pytest.raises(RefusalError, match="changed meanwhile"):
        sitting.take(old)
    assert sitting.take(new).house_rules == {"chips": 600}  # sent twice, it is no fault


def test_the_rules_stay_between_rounds():
    sitting = Sitting("blackjack", started=False, previous_id=5)
    with pytest.raises(RefusalError, match="rounds have begun"):
        sitting.take(events.SetRules(ANN, {"clock": 30}, {}, rules_mark(sitting.table)))
