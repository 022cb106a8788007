"""`cardbot verify`: replaying a receipt from a file, with no settings and no network."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

import cardcore
from cardbot.errors import SetupError

_MAX_BYTES = 4 * (cardcore.MAX_RECEIPT + 1)  # in the widest characters, after a byte order mark
_STOPPED = "A receipt does not say why a match was stopped, or who was given the win."
_COMPARE_THE_SEAL = (
    "Every move is legal. Now compare the seal with the one that you noted before the deal, "
    "and the cards and moves with what you saw."
)
_COMPARE_THE_CHAIN = (
    "Every move is legal. Now find the seal that you noted before the deal among those above, "
    "and compare the cuts, cards and moves with what you saw."
)
# Persian, Indic scripts and emoji are spelt with these, and neither changes the text's direction.
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"


def verify_file(file: Path) -> str:
    """Return a report of the match whose receipt is in `file`. Raises `SetupError`."""
    try:
        match = cardcore.verify(_unwrapped(_read(file)))
    except cardcore.CardError as error:
        raise SetupError(f"{file} is not a valid receipt. {error}") from error
    names = [f"Player {seat + 1}" for seat in range(match.seats)]
    scores = "; ".join(f"{names[seat]} has {score:,}" for seat, score in enumerate(match.scores))
    lines = [
        f"Game: {match.game}, version {match.version}",
        f"Players: {match.seats}, numbered in the order of their seats",
        *_unusual_options(match),
        *_seals(match),
        "",
        *match.transcript(names),
        "",
        f"Scores when it stopped: {scores}" if match.stopped else f"Scores: {scores}",
        *([_STOPPED] if match.stopped else []),
        _COMPARE_THE_CHAIN if match.cuts else _COMPARE_THE_SEAL,
    ]
    return "\n".join(lines)


def _unusual_options(match: cardcore.Match) -> Iterator[str]:
    for name, usual in cardcore.check_options(match.game, {}, version=match.version).items():
        if match.options[name] != usual:
            yield f"Option {name}: {_setting(match.options[name])} (usually {_setting(usual)})"


def _setting(value: int) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return f"{value:,}"


def _seals(match: cardcore.Match) -> Iterator[str]:
    if not match.cuts:
        yield f"Seal: {match.seal}"
        yield "Cuts: none"
        return
    yield f"Seal before any cut: {match.seal}"
    for number, (cut, seal) in enumerate(zip(match.cuts, match.seals[1:], strict=True), 1):
        # On a line of its own, so that right-to-left text cannot rearrange a seal's digits.
        yield f"Cut {number}: {_quoted(cut)}"
        yield f"Seal after cut {number}: {seal}"


def _quoted(cut: str) -> str:
    """Anyone may have written a cut, and a terminal would obey its control characters."""
    return "".join(
        char if char.isprintable() or char in _JOINERS else json.dumps(char)[1:-1]
        for char in json.dumps(cut, ensure_ascii=False)
    )


def _unwrapped(text: str) -> str:
    """Take off the words and the code fence round a receipt that was copied from the chat."""
    before, brace, rest = text.partition("{")
    if not brace:
        return text
    # Blanked rather than cut, so that an error's line and column are still those of the file.
    return re.sub(".", " ", before) + brace + (rest[: rest.rfind("}") + 1] or rest)


def _read(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            data = stream.read(_MAX_BYTES + 1)
    except OSError as error:
        raise SetupError(f"Cannot read {file}: {error.strerror}.") from error
    if len(data) > _MAX_BYTES:
        raise SetupError(f"{file} is too large to be a receipt.")
    if not data.strip():
        raise SetupError(f"{file} is empty. Save the receipt in it first.")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise SetupError(
            f"{file} is not UTF-8 text. If it is a receipt, open it in an editor, choose Save As, "
            "and pick the encoding UTF-8."
        ) from error
