"""Hold'em moves as people type them. No refusal here depends on anybody's cards."""

import re

from cardbot.errors import RefusalError
from cardbot.wording import Text, joined, tr
from cardcore import HoldemView, plain_text
from cardcore.errors import AmountError
from cardcore.parsing.amounts import read_amount, read_number
from cardcore.parsing.phrases import Phrases, folded
from cogs.holdem.chips import call_takes_all, whole_pot

# These patterns are of meanings in the table of phrases, which `_plain` puts in place of words.
# An amount is looser here than when it is read, so that `raise 40,5` is not taken for chat.
_SIZE = r"\d|pot|min|max|all-in"
_LIKE_AN_AMOUNT = rf"(?=.*(?:{_SIZE}))(?:{_SIZE}|[ .,'+%/⁄$€£kx-]|to|by|more|bb)+"
_LIKE_A_MOVE = re.compile(
    rf"fold|check|call|raise|all-in|call (?:\d[\d .,'kb]*|all-in)|(?:raise|bet){_LIKE_AN_AMOUNT}"
)
# The form adds `raise` to what is written in it, which may have a verb of its own.
_VERBS = re.compile(r"(?:(?:raise|bet) ?)*")
_AMOUNT = re.compile(
    r"(?:(?P<to>to )|(?P<by>by |\+))?(?P<number>.*?) ?"
    r"(?P<unit>bb|x|(?:[%x] ?|-)?pot)?(?P<more> ?more)?"
)


def sounds_like_a_move(text: str, phrases: Phrases, *, to_the_bot: bool = False) -> bool:
    if not re.search(phrases.pattern("holdem_move"), folded(text)):
        return False
    words = _plain(text, phrases)
    is_a_try = to_the_bot and words.partition(" ")[0] in ("raise", "bet", "call")
    return is_a_try or bool(_LIKE_A_MOVE.fullmatch(words))


def read_move(view: HoldemView, text: str, phrases: Phrases) -> str:
    """Return the legal move that the mover, whose view this is, means by `text`."""
    words = _plain(text, phrases)
    verb, _, amount = words.partition(" ")
    if words == "check":
        if view.to_call:
            raise RefusalError(
                tr("It costs {amount} to stay in, so `call` or `fold`.", amount=view.to_call)
            )
        return words
    if words == "fold" or verb == "call":
        if not view.to_call:
            raise RefusalError(tr("It costs nothing to stay in, so `check`."))
        if amount and not _is_the_price(view, amount, phrases):
            raise RefusalError(
                tr("It costs {amount} to call. Say `call` to pay that.", amount=view.to_call)
            )
        return verb
    return _raise(view, _VERBS.sub("", words, count=1), phrases)


def _plain(text: str, phrases: Phrases) -> str:
    speaker, chips = (phrases.pattern("around_a_bet", each) for each in ("speaker", "chips"))
    words = re.sub(rf"^{speaker} | {chips}\b", "", folded(plain_text(text)).rstrip(".! "))
    # In one pass, so that no meaning is read again as a word.
    known = rf"{phrases.pattern('holdem_move')}|{phrases.pattern('bet_word')}"
    return re.sub(
        rf"(?<![^\W\d])(?:{known})(?![^\W\d])",
        lambda it: (
            phrases.meaning("holdem_move", it[0]) or phrases.meaning("bet_word", it[0]) or ""
        ),
        words,
    )


def _is_the_price(view: HoldemView, amount: str, phrases: Phrases) -> bool:
    """People name either what a call adds or the bet that it matches."""
    if amount == "all-in":
        return call_takes_all(view) or any(seat.all_in for seat in view.seats)
    return _whole_bet(view, amount, phrases) in (view.to_call, _highest_bet(view))


def _raise(view: HoldemView, amount: str, phrases: Phrases) -> str:
    size = amount.removeprefix("to ")
    is_all_in = size in ("all-in", "max")
    if not view.raises:
        if is_all_in and call_takes_all(view):
            return "call"
        raise RefusalError(_why_no_raise(view))
    least, most = view.raises[0][1], view.raises[-1][1]
    bet = most if is_all_in else least if size == "min" else _whole_bet(view, amount, phrases)
    if bet is None:
        problem = tr("That amount is unclear.") if amount else tr("Say how much.")
    elif bet < least:
        problem = tr("That comes to {amount}, which is too little.", amount=bet)
    elif bet > most:
        problem = tr("That is more than you have.")
    else:
        return f"raise {bet}"
    raise RefusalError(joined(" ", [problem, _limits(view, least, most)]))


def _whole_bet(view: HoldemView, amount: str, phrases: Phrases) -> int | None:
    """What the mover's bet on this street would come to, or None if `amount` is unclear."""
    if not (found := _AMOUNT.fullmatch(amount)):
        return None
    highest, is_added = _highest_bet(view), bool(found["by"] or found["more"])
    if found["to"] and is_added:
        return None
    number, unit = found["number"], found["unit"] or ""
    try:
        if unit.endswith("pot"):
            share = read_number(number, phrases) if number else 1
            if share > 1 and unit == "pot":  # `50 pot` may be a percentage
                return None
            # As on the buttons, the pot that sizes a raise includes the raiser's own call.
            pot = whole_pot(view) + view.to_call
            return highest + share * pot // (100 if "%" in unit else 1)
        if unit == "x" and not highest:  # with no bet to multiply
            return None
        size = view.blinds[1] if unit == "bb" else highest
        count = int(read_number(number, phrases) * size) if unit else read_amount(number, phrases)
    except AmountError:
        return None
    return highest + count if is_added else count


def _highest_bet(view: HoldemView) -> int:
    return max(seat.bet for seat in view.seats)


def _limits(view: HoldemView, least: int, most: int) -> Text:
    if least == most:
        limits = tr("You have too few chips for any amount but `all in`, which is {most}.")
    elif _highest_bet(view):
        limits = tr("You can raise to any amount from {least} to {most}, as in `raise {typed}`.")
    else:
        limits = tr("You can bet any amount from {least} to {most}, as in `bet {typed}`.")
    return limits.fill(least=least, most=most, typed=str(least))


def _why_no_raise(view: HoldemView) -> Text:
    rivals = [seat for n, seat in enumerate(view.seats) if n != view.to_move and seat.cards]
    if call_takes_all(view):
        why = tr("You have too few chips to raise.")
    elif all(seat.stack + seat.bet <= _highest_bet(view) for seat in rivals):
        why = tr("Nobody else has the chips to answer a raise.")
    else:
        why = tr("An all-in of less than a full raise does not let you raise again.")
    instead = tr("You can `call` {amount} or `fold`.") if view.to_call else tr("You can `check`.")
    return joined(" ", [why, instead.fill(amount=view.to_call)])
