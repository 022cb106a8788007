"""What a board says. Of a deal it shows only the seal and par."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from cardbot.chat.controls import Button
from cardbot.chat.names import name_of
from cardbot.chat.replies import Reply, small, timestamp
from cardbot.storage.daily import DailyResult, Day
from cardbot.wording import Text, concat, counted, joined, lines, listed, tr
from cardcore import seals_of
from cardcore.daily import MOON, end_of

PLAY, VERIFY = "daily-play", "daily-verify"
TOO_OLD = tr("I no longer have that day's deal. I keep each for seven days.")

_WINNERS_NAMED = 3

_Names = dict[int, str] | None


def board(days: Sequence[Day], names: _Names, *, is_personal: bool) -> Reply:
    """`days` are today's, and then the one before if there is one."""
    today, *earlier = days
    about = (
        tr("**Your daily deal:** one hand of Hearts, and one try.")
        if is_personal
        else tr("**The daily deal:** one hand of Hearts, the same for everyone here, and one try.")
    )
    closes = tr("The deal closes {when}.", when=timestamp(end_of(today.deal.day)))
    rows: list[Text] = [about, joined(" ", [tr("Fewer points are better."), _par(today), closes])]
    rows += _standings(today, names, is_personal=is_personal)
    rows.append(small(tr("Seal {seal}", seal=_seal(today))))
    buttons = [Button(PLAY, tr("Play"), today.deal.day, ButtonStyle.success)]
    for last in earlier:
        was_yesterday = last.deal.day == today.deal.day - 1
        rows.append(tr("**Yesterday**") if was_yesterday else tr("**Last time**"))
        rows.append(_winners(last, names, is_personal=is_personal))
        rows.append(small(tr("**Verify** shows that deal. Its seal was {seal}", seal=_seal(last))))
        buttons.append(Button(VERIFY, tr("Verify"), last.deal.day, ButtonStyle.secondary))
    return Reply(lines(*rows), controls=buttons)


def place(day: Day, names: _Names, *, is_personal: bool) -> Reply:
    rows = [*_standings(day, names, is_personal=is_personal), _par(day)]
    if day.own and not is_personal:
        own = tr(
            "**You are #{place} of {players},** with {result}.",
            place=day.own.place,
            players=day.finishers,
            result=_score(day.own.record.score),
        )
        rows.insert(0, own)
    next_deal = tr("The next deal opens {when}.", when=timestamp(end_of(day.deal.day)))
    return Reply(lines(*rows, small(next_deal)), private=True)


def _standings(day: Day, names: _Names, *, is_personal: bool) -> Iterator[Text]:
    if is_personal:
        yield from (tr("You: {result}", result=_result(each.record)) for each in day.top)
        return
    if not day.top:
        yield tr("Nobody has finished yet.")
    for each in day.top:
        who = name_of(each.record.user_id, names)
        yield concat(f"**#{each.place}** ", who, " ", _result(each.record))
    if (others := day.finishers - len(day.top)) > 0:
        yield counted(others, "One more has finished.", "{count} more have finished.")


def _winners(day: Day, names: _Names, *, is_personal: bool) -> Text:
    if not day.top:
        return tr("You didn't finish.") if is_personal else tr("Nobody finished.")
    named = [name_of(each.record.user_id, names) for each in day.top if each.place == 1]
    if day.winners > _WINNERS_NAMED + 1:
        others = counted(day.winners - _WINNERS_NAMED, "{count} other", "{count} others")
        named = [*named[:_WINNERS_NAMED], others]
    figures = {"result": _score(day.top[0].record.score), "par": _score(day.deal.par)}
    if is_personal:
        return tr("You had {result}. Par was {par}.", **figures)
    return counted(
        day.winners,
        "{players} won, with {result}. Par was {par}.",
        "{players} shared the win, with {result}. Par was {par}.",
        players=listed(named),
        **figures,
    )


def _result(result: DailyResult) -> Text:
    streak = counted(result.streak, "🔥 {count} day", "🔥 {count} days")
    return joined(" · ", [_score(result.score), streak])


def _score(score: int) -> Text:
    return tr("the moon 🌙") if score == MOON else counted(score, "{count} point", "{count} points")


def _par(day: Day) -> Text:
    return tr("Par is {par}.", par=_score(day.deal.par))


def _seal(day: Day) -> str:
    return seals_of(day.deal.seed, [])[0]
