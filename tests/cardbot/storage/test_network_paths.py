import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest

from cardbot.config.database_urls import parse_url
from cardbot.errors import SetupError
from cardbot.storage.copying import copy_data
from cardbot.storage.engines import file_uri

SHARED = r"\\server\share\cardbot.db"


def test_a_database_on_a_share_is_refused_with_the_reason(dumped_file):
    with pytest.raises(SetupError, match=r"TO_URL takes .* own disk.* corrupt .* network share"):
        copy_data(f"sqlite:///{dumped_file}", f"sqlite:///{SHARED}")


def test_so_is_one_on_a_mapped_drive(monkeypatch):
    monkeypatch.setattr(Path, "resolve", lambda _: PureWindowsPath(SHARED))  # as Windows does
    with pytest.raises(ValueError, match="network share"):
        parse_url("sqlite:///Z:/cardbot.db")


@pytest.mark.parametrize(
    ("on_windows", "uri"),
    [
        ("file://server/share/a%20%231.db", "file:////server/share/a%20%231.db"),
        ("file:///C:/data/cardbot.db", "file:///C:/data/cardbot.db"),
    ],
)
def test_a_backup_anywhere_has_a_uri_that_sqlite_accepts(on_windows, uri):
    assert file_uri(SimpleNamespace(as_uri=lambda: on_windows)) == uri
    with closing(sqlite3.connect(f"{uri}?mode=memory", uri=True)) as connection:
        assert connection.execute("SELECT 1").fetchone() == (1,)
