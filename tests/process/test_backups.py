"""The commands of docs/operating.md, typed as a host would."""

import shlex
import subprocess
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from cardbot.storage.opening import open_database
from cardbot.version import version
from tests.cardbot.storage.released import RELEASED_SCHEMAS, contents, write_released
from tests.cardbot.storage.test_opening import assert_holds_the_dump
from tests.reading import rounds_in
from tests.wire.payloads import ALICE, BOB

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


@pytest.mark.parametrize("kind", ["before-migration", "before-restore"])
async def test_a_copy_that_was_set_aside_goes_after_30_days(connect, database, kind):
    def dated(kind, days):
        file = database.with_name(f"cardbot-{kind}-{now - timedelta(days):%Y-%m-%dT%H%M%SZ}.db")
        file.touch()
        return file

    now = datetime.now(UTC)
    expired, kept = dated(kind, 30.1), [dated(kind, 29.9), dated("backup", 99)]
    Path(f"{expired}-wal").touch()
    bot = await connect()
    await bot.logged(f"Removed {expired.resolve()}")
    assert not list(database.parent.glob(f"{expired.name}*"))
    assert all(file.exists() for file in kept)


async def test_a_restore_does_not_bring_back_a_player_who_was_erased(
    cardbot, connect, discord, database
):
    bot = await connect()
    for player in (ALICE, BOB):
        await discord.ask(player, "!war")
    await cardbot("backup monday.db")
    await discord.ask(ALICE, "!forgetme", discord.dm(ALICE))
    assert "Done" in (await discord.ask(ALICE, "yes", discord.dm(ALICE))).text
    await bot.stop()
    said = await cardbot("restore monday.db")
    assert ALICE.to_bytes(8) not in database.read_bytes()
    assert "erased again: 1" in said
    await connect()
    assert rounds_in((await discord.ask(BOB, "!stats")).text) == 1


async def test_copy_data_names_what_is_left_to_delete(cardbot, database, tmp_path, postgres):
    write_released(database, "0008")
    await cardbot(DAILY)
    said = await cardbot(f"copy-data sqlite:///data/cardbot.db {postgres.new_database()}")
    left = [file for file in tmp_path.rglob("*") if file.is_file()]
    assert len(left) >= 3 and all(f"  {file}\n" in said for file in left)
    assert "disable --now cardbot-backup.timer" in said and "WARNING" not in said


def test_the_systemd_recipe_takes_the_data_of_a_checkout_along(database, tmp_path):
    manual = (ROOT / "docs/operating.md").read_text(encoding="utf-8")
    [step] = [line for line in manual.splitlines() if " mv " in line and "/var/lib" in line]
    database.write_text("scores")
    (tmp_path / "home").mkdir()
    subprocess.run(["sh", "-c", step.replace("/var/lib/cardbot", "home")], cwd=tmp_path, check=True)
    assert (tmp_path / "home/data/cardbot.db").read_text() == "scores" and not database.exists()
