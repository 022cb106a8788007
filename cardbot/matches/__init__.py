"""Lobbies, moves, clocks and receipts, the same for every game."""
