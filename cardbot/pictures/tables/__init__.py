"""The picture of a game's table, and of its end. `seating.py` says what is in them."""
