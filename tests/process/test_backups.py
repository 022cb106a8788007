"""The commands of docs/operating.md, typed as a host would."""

import shlex
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from cardbot.storage.opening import open_database
from cardbot.version import version
from tests.cardbot.storage.released import RELEASED_SCHEMAS, contents, write_released
from tests.cardbot.storage.test_opening import assert_holds_the_dump
from tests.reading import rounds_in
from tests.wire.payloads import ALICE

ROOT = Path(__file__).parents[2]
DAILY = "backup backups/ --keep 14"


@pytest.fixture
def cardbot(launch):
    async def cardbot(line, exit_code=0):
        process = await launch(*shlex.split(line), DISCORD_TOKEN="")
        assert await process.exit_code() == exit_code, process.log
        return process.log

    return cardbot


@pytest.fixture
def database(tmp_path):
    (tmp_path / "data").mkdir()
    return tmp_path / "data" / "cardbot.db"


def test_the_timer_and_the_manual_give_the_command_that_is_tested():
    for file in ("deploy/cardbot-backup.service", "docs/operating.md"):
        assert f"cardbot {DAILY}" in (ROOT / file).read_text(encoding="utf-8")


@pytest.mark.parametrize("schema", RELEASED_SCHEMAS)
async def test_a_release_is_backed_up_migrated_and_restored_whole(
    cardbot, connect, discord, database, tmp_path, schema
):
    write_released(database, schema)
    released = contents(database)
    said = await cardbot(DAILY)
    [backup] = (tmp_path / "backups").iterdir()
    assert backup.name in said

    bot = await connect()
    assert bot.log.splitlines()[0].endswith(f"Cardbot {version()} is starting.")
    copies = list(database.parent.glob("cardbot-before-migration-*.db"))
    assert len(copies) == ("Migrated the database" in bot.log)
    assert all(copy.name in bot.log and contents(copy) == released for copy in copies)
    await discord.ask(ALICE, "!war")
    assert "the bot is running" in await cardbot(f"restore backups/{backup.name}", exit_code=2)
    await bot.stop()
    played = contents(database)

    said = await cardbot(f"restore backups/{backup.name}")
    [aside] = database.parent.glob("cardbot-before-restore-*.db")
    assert aside.name in said and contents(aside) == played != released
    assert contents(database) == released
    engine = open_database(f"sqlite:///{database}")
    assert_holds_the_dump(engine)
    engine.dispose()


async def test_a_backup_of_a_running_bot_is_restored_after_a_crash(cardbot, connect, discord):
    bot = await connect()
    await discord.ask(ALICE, "!war")
    await discord.ask(ALICE, "!deck deal 5")
    await cardbot("backup backups/monday.db")
    await discord.ask(ALICE, "!war")
    await bot.kill()
    await cardbot("restore backups/monday.db")
    await connect()
    assert rounds_in((await discord.ask(ALICE, "!stats")).text) == 1
    assert "holds 5 cards" in (await discord.ask(ALICE, "!deck")).text


async def test_a_folder_is_told_from_a_file(cardbot, database, tmp_path):
    write_released(database, "0008")
    for line in ("plain", "slash/", "slash", "kept --keep 1", "kept --keep 1"):
        await cardbot(f"backup {line}")
    assert (tmp_path / "plain").is_file()
    assert [len(list((tmp_path / name).iterdir())) for name in ("slash", "kept")] == [2, 1]
    assert "needs a folder" in await cardbot("backup monday.db --keep 3", exit_code=2)
    assert "1 or more" in await cardbot("backup kept --keep 0", exit_code=2)


async def test_the_copy_before_a_migration_goes_after_30_days(connect, database):
    def dated(kind, days):
        file = database.with_name(f"cardbot-{kind}-{now - timedelta(days):%Y-%m-%dT%H%M%SZ}.db")
        file.touch()
        return file

    now = datetime.now(UTC)
    expired = dated("before-migration", 30.1)
    kept = [dated("before-migration", 29.9), dated("before-restore", 99), dated("backup", 99)]
    bot = await connect()
    await bot.logged(f"Removed {expired.resolve()}")
    assert not expired.exists() and all(file.exists() for file in kept)
