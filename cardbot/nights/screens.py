"""What a night's messages say."""

from collections.abc import Mapping, Sequence
from typing import Any

from discord import ButtonStyle

from cardbot import pictures
from cardbot.chat.controls import Button
from cardbot.chat.replies import Reply, channel_links, mention, small, timestamp
from cardbot.matches.house_rules import durations
from cardbot.matches.presenters import Presenter
from cardbot.matches.table import GameTable
from cardbot.nights import results
from cardbot.nights.decide import BREAK_SECONDS, NEEDS_TWO, Stop
from cardbot.pictures.seating import Name, Placing
from cardbot.storage.nights import Night, Phase
from cardbot.wording import Text, concat, counted, joined, lines, listed, ordinal, tr, verbatim
from cardcore.night.scoring import FEWEST_PEOPLE

CONTROL = "night"
MOVED_DOWN = Reply(tr("This card night has moved down the chat."))
# So many people fit in a message, with all else that it says.
_PAGE = 20

_CALLED_OFF: dict[str | None, Text] = {
    Stop.IDLE: tr("Its sign-up has closed, since nothing happened for a day."),
    Stop.TOO_FEW: tr("It is called off, since fewer than two people had joined."),
    Stop.ENDED: tr("It is called off."),
}
_CUT_SHORT: dict[str | None, Text] = {
    Stop.TOO_FEW: tr("It ended early, since fewer than two people were left."),
    Stop.ENDED: tr("It was ended early. Only finished rounds count."),
}


def public(game: Presenter[Any], night: Night, names: Mapping[int, str]) -> Reply:
    """The night's own message. `names` are for its podium."""
    heading = concat("**", _title(game), "**")
    if night.finished_at:
        return _ending(game, night, heading, names)
    buttons = [_button(night, tr("Leave"), "leave")]
    if night.round < night.rounds:
        buttons.insert(0, _button(night, tr("Join"), "join", ButtonStyle.primary))
    if night.phase in (Phase.SIGN_UP, Phase.BREAK):
        label = tr("Next round") if night.round else tr("Start")
        buttons.append(_button(night, label, "start", ButtonStyle.success))
    rows = _under_way(night) if night.round else _sign_up(game, night)
    return Reply(lines(heading, *rows), controls=[*buttons, *_everyone_button(night)])


def everyone(night: Night) -> list[Reply]:
    """All of its people, in as many messages as that takes."""
    rows = [*_standings(night), *map(mention, _newcomers(night))] or [_nobody()]
    return [Reply(lines(*rows[n : n + _PAGE]), private=True) for n in range(0, len(rows), _PAGE)]


def what_next(night: Night, user_id: int) -> Reply | None:
    """For somebody who has just joined or left, if the night's own message would not tell them."""
    player = night.player(user_id)
    if not (night.round or _everyone_button(night)):
        return None
    if player and player.is_in:
        text = tr(
            "You play from round {round}. I will ping you with your table.", round=night.round + 1
        )
    elif player and player.table_number:
        text = tr(
            "You will sit out after this round, and keep your points. "
            "To give up this round too, press **Leave** at your table."
        )
    else:
        text = tr("You have left the night. You keep any points, and can **Join** again.")
    return Reply(text, private=True)


def call(night: Night, tables: Sequence[GameTable]) -> Reply:
    rows: list[Text] = [tr("**Round {round} of {rounds}.** Go to your table:", **_round_of(night))]
    for table in tables:
        players = joined(" ", map(mention, table.people))
        number = table.number or 0
        rows += [tr("**Table {number}:** {players}", number=number, players=players), table.link]
    seated = [seat for table in tables for seat in table.seats]
    return Reply(lines(*rows), pings=[s.user_id for s in seated if s.user_id and not s.has_left])


def farewell(night: Night) -> Reply:
    """For its threads, where its players are."""
    channel = channel_links([night.channel_id])
    return Reply(tr("The card night is over. The result is in {channel}.", channel=channel))


def in_a_list(game: Presenter[Any], night: Night) -> Text:
    if night.round:
        state = tr("Round {round} of {rounds}", **_round_of(night))
    elif night.starts_at:
        state = tr("Starts {when}", when=timestamp(night.starts_at))
    else:
        state = tr("Open to join")
    return joined(" · ", [_title(game), state, night.link])


def _title(game: Presenter[Any]) -> Text:
    return tr("Card night: {game}", game=game.title)


def _sign_up(game: Presenter[Any], night: Night) -> list[Text | None]:
    plan = counted(
        night.rounds,
        "{count} round of {length}.",
        "{count} rounds of {length}, each at a fresh table. The most points win.",
        length=durations.in_words(night.length),
    )
    chosen = night.house_rules
    rules = [
        rule.described(chosen[rule.name]) for rule in game.house_rules.rules if rule.name in chosen
    ]
    if moment := night.starts_at:
        start = tr(
            "It starts {time}, {from_now}.", time=timestamp(moment, "F"), from_now=timestamp(moment)
        )
    elif night.opener:
        start = tr("It starts when {opener} presses **Start**.", opener=mention(night.opener))
    else:
        start = None
    joiners = counted(
        len(night.people),
        "**{count} has joined:** {players}",
        "**{count} have joined:** {players}",
        players=_some(night.people),
    )
    return [
        plan,
        start,
        joiners if night.people else _nobody(),
        small(tr("**House rules:** {rules}", rules=joined(" · ", rules))),
    ]


def _under_way(night: Night) -> list[Text | None]:
    assert night.ends_at
    if night.phase is Phase.BREAK:
        state = tr(
            "Round {round} of {rounds} is over. The next begins {when}.",
            when=timestamp(night.since + BREAK_SECONDS),
            **_round_of(night),
        )
    else:
        state = tr(
            "Round {round} of {rounds} is being played. Time is up {when}.",
            when=timestamp(night.ends_at),
            **_round_of(night),
        )
    standings, newcomers = _standings(night)[:_PAGE], _newcomers(night)
    no_points = tr("No points yet: {players}", players=_some(newcomers, _PAGE - len(standings)))
    how = tr("Late, or sitting out? Press **Join** to play from the next round.")
    return [
        state,
        NEEDS_TWO if night.phase is Phase.BREAK and len(night.people) < FEWEST_PEOPLE else None,
        *standings,
        no_points if newcomers and len(standings) < _PAGE else None,
        small(how) if night.round < night.rounds else None,
    ]


def _ending(game: Presenter[Any], night: Night, heading: Text, names: Mapping[int, str]) -> Reply:
    again = [_button(night, tr("Same time next week"), "again", ButtonStyle.primary)]
    if not night.scored:
        return Reply(lines(heading, _CALLED_OFF[night.stopped]))
    winners = results.winners(night)
    if len(winners) > 1:
        verdict = tr("**{players} share the night!**", players=_some(winners, 5))
    elif winners:
        verdict = tr("**{player} wins the night!**", player=mention(winners[0]))
    else:
        verdict = tr("**Nobody wins,** since nobody has a point.")
    places = [
        Placing(
            place,
            Name(verbatim(name) if (name := names.get(player.user_id)) else tr("A player")),
            _points(player.points),
            player.user_id in winners,
        )
        for place, player in results.standings(night)
    ]
    return Reply(
        lines(heading, _CUT_SHORT.get(night.stopped), verdict, *_standings(night)[:_PAGE]),
        pictures.podium(_title(game), places) if winners else None,
        [*again, *_everyone_button(night)],
    )


def _standings(night: Night) -> list[Text]:
    standings, rows = results.standings(night), list[Text]()
    for place, player in standings:
        name, figures = mention(player.user_id), [_points(player.points)]
        if not (player.is_in or night.finished_at):
            name = tr("{player} (sitting out)", player=name)
        if any(each.points == player.points and other != place for other, each in standings):
            figures.append(counted(player.tables_won, "{count} table won", "{count} tables won"))
        rows.append(concat("**", ordinal(place), "** ", name, ": ", joined(", ", figures)))
    return rows


def _newcomers(night: Night) -> list[int]:
    waiting = [player.user_id for player in night.players if player.is_in and not player.played]
    return [] if night.finished_at else waiting


def _everyone_button(night: Night) -> list[Button]:
    is_cut = len(results.standings(night)) + len(_newcomers(night)) > _PAGE
    return [_button(night, tr("Show everyone"), "everyone")] if is_cut else []


def _some(people: Sequence[int], most: int = _PAGE) -> Text:
    names: list[Text] = [*map(mention, people[:most])]
    if (more := len(people) - most) > 0:
        names.append(counted(more, "{count} more", "{count} more"))
    return listed(names)


def _nobody() -> Text:
    return tr("Nobody has joined yet.")


def _points(points: int) -> Text:
    return counted(points, "{count} point", "{count} points")


def _round_of(night: Night) -> dict[str, int]:
    return {"round": night.round, "rounds": night.rounds}


def _button(
    night: Night, label: Text, action: str, style: ButtonStyle = ButtonStyle.secondary
) -> Button:
    """Posted buttons keep this format for good. The round is the one that Start would begin."""
    return Button(CONTROL, label, f"{night.id}:{night.round + 1}:{action}", style)
