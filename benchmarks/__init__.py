"""Cardbot measured as a real process on the loopback Discord. Needs Linux."""
