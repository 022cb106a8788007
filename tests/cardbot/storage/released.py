"""Databases as each release left them, and a way to compare them."""

import sqlite3
from contextlib import closing
from pathlib import Path

RELEASED_SCHEMAS = ("0004", "0008")


def write_released(file, schema):
    run_sql(file, Path(__file__).with_name(f"schema_{schema}.sql").read_text())


def run_sql(file, script):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


def contents(file):
    """Every table, index and row, as SQL."""
    with closing(sqlite3.connect(file)) as connection:
        return sorted(connection.iterdump())
