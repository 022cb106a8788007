"""How a match ended: who won, and everybody's place."""

from typing import Any

from cardbot.matches.decide import finishing, results
from cardbot.matches.presenters import Players, Presenter
from cardbot.matches.table import GameTable, Stop
from cardbot.pictures.seating import Placing
from cardbot.wording import Text, concat, counted, listed, ordinal, tr
from cardcore import Outcome, daily

_WHY_IT_STOPPED: dict[str, Text] = {
    Stop.ONE_LEFT: tr("Nobody else is still in the game."),
    Stop.NOBODY_LEFT: tr("**The game has stopped,** because no person is still in it."),
    Stop.ABANDONED: tr("**The game has stopped,** because nobody moved for seven days."),
    Stop.TIME: tr("Time is up, and that was the last hand."),
    Stop.MODERATOR: tr(
        "**A moderator ended this game.** It counts for nobody who was still playing."
    ),
}


def verdict(table: GameTable, players: Players) -> list[Text]:
    if (score := results.daily_score(table)) == daily.MOON:
        return [tr("**You shot the moon in the daily deal!** Nothing beats that.")]
    if score is not None:
        return [
            counted(
                score,
                "**You scored {count} point in the daily deal.**",
                "**You scored {count} points in the daily deal.**",
            )
        ]
    why: list[Text] = [_WHY_IT_STOPPED[table.stopped]] if table.stopped else []
    if table.stopped == Stop.TIME and finishing.stops_at_once(table):
        why = [tr("Time is up, so the fewest cards win.")]
    return why + _winners(table, players) if _has_places(table) else why


def places(game: Presenter[Any], table: GameTable, players: Players) -> list[Placing]:
    """Best first. A match in play has none."""
    return [
        Placing(place, players.in_picture(seat), score, results.outcome(table, seat) is Outcome.WON)
        for place, seat, score in _ranked(game, table)
    ]


def in_words(game: Presenter[Any], table: GameTable, players: Players) -> list[Text]:
    rows = [
        concat("**", ordinal(place), "** ", players.heading(seat), ": ", score)
        for place, seat, score in _ranked(game, table)
    ]
    return [tr("**Final places**"), *rows] if rows else []


def _ranked(game: Presenter[Any], table: GameTable) -> list[tuple[int, int, Text]]:
    if not (table.match and _has_places(table)):
        return []
    view = table.match.seen_by(None)
    in_order = sorted((place, seat) for seat, place in enumerate(results.places(table)))
    return [(place, seat, game.score(view, seat)) for place, seat in in_order]


def _has_places(table: GameTable) -> bool:
    assert table.match
    is_over = table.to_move is None and table.stopped != Stop.MODERATOR
    return is_over and not table.match.against_house


def _winners(table: GameTable, players: Players) -> list[Text]:
    assert table.match
    seats = range(len(table.seats))
    winners = [players.name(n) for n in seats if results.outcome(table, n) is Outcome.WON]
    if len(winners) == 1:
        return [tr("**{player} wins!**", player=winners[0])]
    if winners:
        return [tr("**{players} share the win!**", players=listed(winners))]
    if table.stopped in (Stop.NOBODY_LEFT, Stop.ABANDONED):
        return []
    if Outcome.WON not in table.match.outcomes:
        return [tr("**A draw.**")]
    leader = players.name(table.match.outcomes.index(Outcome.WON))
    return [tr("**Nobody wins.** {player} was ahead, but was not at the table.", player=leader)]
