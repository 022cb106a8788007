"""Cardbot beside a plain bot, as real processes on the loopback Discord. Needs Linux."""
