"""Hold'em moves as people type them. No refusal here depends on anybody's cards."""

import re
from fractions import Fraction

from cardbot.errors import RefusalError
from cardbot.wording import Text, joined, tr
from cardcore import HoldemView
from cogs.holdem.chips import whole_pot

_SPELLINGS = [
    (re.compile(pattern), plain)
    for pattern, plain in {
        r"^(?:i['’]?m|i am|i['’]ll|i) ": "",
        r"\b(?:go |going )?all[ -]?in\b": "all-in",
        r"\bre-?raise\b": "raise",
        r"\bmin[ -]?(?:raise|bet)$": "raise min",
        r"\b(min|max)imum\b": r"\1",
        r"(?<![a-z])(?:big blinds?|bbs)\b": "bb",
        r"\b(?:of )?(?:the |a |full )?pot\b": "pot",
        r"\bhalf\b-?|½": "1/2",
        "\N{FRACTION SLASH}": "/",
        r"\$(?=\d)|(?<=[\dk]) chips?\b": "",
    }.items()
]
_MOVE_WORDS = re.compile("fold|check|call|raise|bet|all", re.IGNORECASE)
# Looser than `_AMOUNT`, so that `raise 40,5` is answered and is not taken for chat.
_SIZE = r"\d|pot|min|max|all-in"
_LIKE_AN_AMOUNT = rf"(?=.*(?:{_SIZE}))(?:{_SIZE}|[ .,+%/kx-]|to|by|more|bb)+"
_LIKE_A_MOVE = re.compile(
    rf"fold|check|call|raise|all-in|call (?:\d[\d .,kb]*|all-in)|(?:raise|bet){_LIKE_AN_AMOUNT}"
)
# The form adds `raise` to what is written in it, which may have a verb of its own.
_VERBS = re.compile(r"(?:(?:raise|bet) ?)*")
_WHOLE = r"[1-9]\d{0,2}(?:[, ]\d{3})+|\d+"
_DECIMAL = r"\d*\.\d+|\d+"
_AMOUNT = re.compile(
    rf"""(?:(?P<to>to)|(?P<by>by|\+))?[ ]?
    (?: (?P<chips>{_WHOLE})
      | (?P<number>{_DECIMAL})[ ]?(?P<unit>k|bb|x)
      | (?: (?P<percent>{_DECIMAL})[ ]?%
          | (?P<pots>\d/[1-9]|0?\.\d+|(?:{_DECIMAL})(?=[ ]?x))[ ]?x?
        )?[ ]?(?P<pot>pot)
    )(?P<more>[ ]?more)?""",
    re.VERBOSE,
)


def sounds_like_a_move(text: str) -> bool:
    return bool(_MOVE_WORDS.search(text) and _LIKE_A_MOVE.fullmatch(_plain(text)))


def read_move(view: HoldemView, text: str) -> str:
    """Return the legal move that the mover, whose view this is, means by `text`."""
    words = _plain(text)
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
        if amount and not _is_the_price(view, amount):
            raise RefusalError(
                tr("It costs {amount} to call. Say `call` to pay that.", amount=view.to_call)
            )
        return verb
    return _raise(view, _VERBS.sub("", words, count=1))


def _plain(text: str) -> str:
    words = " ".join(text.lower().split()).rstrip(".! ")
    for spelling, plain in _SPELLINGS:
        words = spelling.sub(plain, words)
    return words


def _is_the_price(view: HoldemView, amount: str) -> bool:
    """People name either what a call adds or the bet that it matches."""
    if amount == "all-in":
        return _call_takes_all(view) or any(seat.all_in for seat in view.seats)
    return _whole_bet(view, amount) in (view.to_call, _highest_bet(view))


def _raise(view: HoldemView, amount: str) -> str:
    size = amount.removeprefix("to ")
    is_all_in = size in ("all-in", "all", "max")
    if not view.raises:
        if is_all_in and _call_takes_all(view):
            return "call"
        raise RefusalError(_why_no_raise(view))
    least, most = view.raises[0][1], view.raises[-1][1]
    bet = most if is_all_in else least if size == "min" else _whole_bet(view, amount)
    if bet is None:
        problem = tr("That amount is unclear.") if amount else tr("Say how much.")
    elif bet < least:
        problem = tr("That comes to {amount}, which is too little.", amount=bet)
    elif bet > most:
        problem = tr("That is more than you have.")
    else:
        return f"raise {bet}"
    raise RefusalError(joined(" ", [problem, _limits(view, least, most)]))


def _whole_bet(view: HoldemView, amount: str) -> int | None:
    """What the mover's bet on this street would come to, or None if `amount` is unclear."""
    if not (found := _AMOUNT.fullmatch(amount)):
        return None
    highest, is_added = _highest_bet(view), bool(found["by"] or found["more"])
    if found["to"] and is_added:
        return None
    if found["pot"]:
        # As on the buttons, the pot that sizes a raise includes the raiser's own call.
        share = (
            Fraction(found["percent"]) / 100 if found["percent"] else Fraction(found["pots"] or 1)
        )
        return highest + int(share * (whole_pot(view) + view.to_call))
    if found["chips"]:
        count = int(re.sub("[, ]", "", found["chips"]))
    else:
        unit = {"k": 1000, "bb": view.blinds[1], "x": highest}[found["unit"]]
        if not unit:  # with no bet to multiply
            return None
        count = int(Fraction(found["number"]) * unit)
    return highest + count if is_added else count


def _highest_bet(view: HoldemView) -> int:
    return max(seat.bet for seat in view.seats)


def _call_takes_all(view: HoldemView) -> bool:
    assert view.to_move is not None
    return view.to_call == view.seats[view.to_move].stack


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
    if _call_takes_all(view):
        why = tr("You have too few chips to raise.")
    elif all(seat.stack + seat.bet <= _highest_bet(view) for seat in rivals):
        why = tr("Nobody else has the chips to answer a raise.")
    else:
        why = tr("An all-in of less than a full raise does not let you raise again.")
    instead = tr("You can `call` {amount} or `fold`.") if view.to_call else tr("You can `check`.")
    return joined(" ", [why, instead.fill(amount=view.to_call)])
