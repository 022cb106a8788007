"""Changing a stored deck without a bot."""

from cardbot.storage import deck_controls
from cardcore import Table


def move_cards(connection, place, move, new_table=Table.new):
    def change(deck):
        return deck._replace(table=move(deck.table)), None

    return deck_controls.commit(connection, place, change, new_table)[0].table
