"""Taking back a deck's last change. What is said of it goes by counts, and so names no card."""

from dataclasses import replace
from random import Random

from cardbot.chat.replies import Reply, mention
from cardbot.errors import RefusalError
from cardbot.storage.deck_controls import Action, DeckState, Step
from cardbot.wording import Phrase, counted, lines, tr
from cardcore.shuffling import shuffled
from cogs.deck.views import MY_HAND, cards_left

_SHOW_THE_STOCK = (Action.DEAL, Action.DRAW, Action.BOARD, Action.INITIATIVE)
_PLAYERS_LISTED = 20
_UNDONE = {
    Action.DEAL: tr("↩️ {player} undoes a deal by {author}."),
    Action.DRAW: tr("↩️ {player} undoes a draw by {author}."),
    Action.PLAY: tr("↩️ {player} undoes a play by {author}."),
    Action.DISCARD: tr("↩️ {player} undoes a discard by {author}."),
    Action.LAY: tr("↩️ {player} undoes the last change to the sets of {author}."),
    Action.GIVE: tr("↩️ {player} undoes a gift by {author}. Its receiver may have seen the cards."),
    Action.TAKE: tr("↩️ {player} puts back the discards that {author} took."),
    Action.BOARD: tr("↩️ {player} undoes a change to the board by {author}."),
    Action.INITIATIVE: tr("↩️ {player} undoes a change to initiative by {author}."),
    Action.REMOVE: tr("↩️ {player} puts back the cards that {author} removed."),
    Action.SHUFFLE: tr("↩️ {player} undoes a shuffle by {author}."),
    Action.GATHER: tr("↩️ {player} puts back the cards that {author} gathered."),
    Action.NEW: tr("↩️ {player} brings back the deck that {author} replaced."),
    Action.LOCK: tr("↩️ {player} undoes a change to the lock by {author}."),
}


def step_to_undo(deck: DeckState, user_id: int, *, manages_messages: bool) -> Step:
    """Return the last change, or refuse."""
    if (step := deck.last_step) is None:
        raise RefusalError(tr("There is nothing to undo here. I can go back only one step."))
    if not manages_messages and user_id not in (step.user_id, deck.locked_by):
        raise RefusalError(
            tr(
                "{author} made the last change. Only they, whoever has locked the deck, or "
                "somebody with Manage Messages can undo it.",
                author=mention(step.user_id),
            )
        )
    return step


def undone(deck: DeckState, step: Step, rng: Random | None) -> DeckState:
    """Return the deck as it was, except that nobody knows which card comes next."""
    table = step.before.table
    if _showed_the_stock(deck, step):
        table = replace(table, stock=shuffled(table.stock, rng))
    return step.before._replace(table=table)


def news(user_id: int, deck: DeckState) -> Reply:
    """`deck` is as it was just before its last step was undone."""
    step = deck.last_step
    assert step
    back = step.before
    said = [_UNDONE[step.action].fill(player=mention(user_id), author=mention(step.user_id))]
    said += _changed_hands(deck, back)
    if back.round and back.round != deck.round:
        said.append(tr("Initiative is back at round {number}.", number=str(back.round.number)))
    if back.locked_by and back.locked_by != deck.locked_by:
        said.append(tr("🔒 Locked by {player}", player=mention(back.locked_by)))
    said.append(cards_left(back.table))
    if _showed_the_stock(deck, step):
        said.append(tr("They have been reshuffled, since some could have been seen."))
    return Reply(lines(*said), controls=MY_HAND if back.table.hands else ())


def _showed_the_stock(deck: DeckState, step: Step) -> bool:
    return step.action in _SHOW_THE_STOCK and deck.table.stock != step.before.table.stock


def _changed_hands(deck: DeckState, back: DeckState) -> list[Phrase]:
    sizes = {each: len(back.table.hand(each)) for each in sorted(deck.holders | back.holders)}
    said: list[Phrase] = [
        counted(
            size,
            "{player} holds {count} card",
            "{player} holds {count} cards",
            player=mention(each),
        )
        for each, size in sizes.items()
        if size != len(deck.table.hand(each))
    ]
    if unlisted := len(said[_PLAYERS_LISTED:]):
        more = counted(unlisted, "and {count} more player", "and {count} more players")
        return [*said[:_PLAYERS_LISTED], more]
    return said
