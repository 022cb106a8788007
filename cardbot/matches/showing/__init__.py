"""Bringing each of a table's messages up to date."""
