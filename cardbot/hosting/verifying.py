"""`cardbot verify`: replaying a receipt from a file, with no settings and no network."""

import json
import re
from pathlib import Path

import cardcore
from cardbot.errors import SetupError

_MAX_BYTES = 4 * (cardcore.MAX_RECEIPT + 1)  # in the widest encoding, after a byte order mark
_STOPPED = "A receipt does not say why a match was stopped, or who was given the win."


def verify_file(file: Path) -> str:
    """Return a report of the match whose receipt is in `file`. Raises `SetupError`."""
    try:
        match = cardcore.verify(_unwrapped(_read(file)))
    except cardcore.CardError as error:
        raise SetupError(f"{file} is not a valid receipt. {error}") from error
    # Anyone may have written a cut, and a terminal would obey its control characters.
    cuts = ", ".join(json.dumps(cut) for cut in match.cuts)
    scores = ", ".join(f"seat {seat} has {score}" for seat, score in enumerate(match.scores))
    lines = [
        f"Game: {match.game}, version {match.version}",
        f"Seats: {match.seats}, counted from 0",
        f"Seal: {match.seal}",
        f"Cuts: {cuts or 'none'}",
        "",
        *match.transcript(),
        "",
        f"Scores when it stopped: {scores}" if match.stopped else f"Scores: {scores}",
        *([_STOPPED] if match.stopped else []),
        "Every move is legal. Check that the seal, cuts, cards and moves are the ones you saw.",
    ]
    return "\n".join(lines)


def _unwrapped(text: str) -> str:
    """Take off the sentence and the code fence that come with a receipt copied from the chat."""
    before, brace, rest = text.partition("{")
    if not brace:
        return text
    # Blanked rather than cut, so that an error's line and column are still those of the file.
    return re.sub(".", " ", before) + brace + rest.rstrip().removesuffix("```")


def _read(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            data = stream.read(_MAX_BYTES + 1)
    except OSError as error:
        raise SetupError(f"Cannot read {file}: {error.strerror}.") from error
    if len(data) > _MAX_BYTES:
        raise SetupError(f"{file} is too large to be a receipt.")
    try:
        # Windows editors and PowerShell add a byte order mark, or save as UTF-16.
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise SetupError(f"{file} is not UTF-8 or UTF-16 text, so it is no receipt.") from error
