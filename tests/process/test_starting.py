import re
import signal
import subprocess
import sys

import pytest

from tests.wire.gateway import MESSAGE_CONTENT
from tests.wire.loopback import until
from tests.wire.payloads import ALICE, BOT_ID, install
from tests.wire.process import BOT
from tests.wire.server import TOKEN


@pytest.mark.parametrize(
    ("settings", "cause", "cure"),
    [
        ({"DISCORD_TOKEN": ""}, "No DISCORD_TOKEN", ".env"),
        ({"DISCORD_TOKEN": "wrong.secret.token"}, "refused", "Reset Token"),
        ({"PROMPT_SECONDS": "ten"}, "PROMPT_SECONDS", "whole number"),
        ({"DATABASE_URL": "sqlite:///${HOME}/cards.db"}, "${HOME}", "write the value out"),
        ({"DATABASE_URL": "sqlite:////dev/null/cards.db"}, "/dev/null/cards.db", "DATABASE_URL"),
    ],
)
async def test_a_bad_start_names_the_cause_and_the_cure(discord, launch, settings, cause, cure):
    bot = await launch(**settings)
    assert await bot.exit_code() == 2
    assert cause in bot.log and cure in bot.log
    assert not any(secret in bot.log for secret in ("Traceback", TOKEN, "wrong.secret"))
    assert not discord.gateway.identifies


async def test_a_missing_token_says_where_it_was_looked_for(launch, tmp_path):
    bot = await launch(DISCORD_TOKEN="")
    await bot.exit_code()
    assert f".env file in {tmp_path}." in bot.log


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
@pytest.mark.quick
async def test_it_starts_answers_and_stops(discord, connect, tmp_path, how):
    (tmp_path / ".env").write_text(f'DISCORD_TOKEN="Bot {TOKEN}"\r\n', encoding="utf-8-sig")
    bot = await connect(DISCORD_TOKEN="", LOG_LEVEL="debug")
    assert "Card 1 is greater" in (await discord.ask(ALICE, "!compare AS 2H")).text
    assert await bot.stop(how) == 0
    assert "permissions=309237746752" in bot.log
    assert not any(text in bot.log for text in (TOKEN, "Traceback", "AS 2H"))
    [warning] = [line for line in bot.log.splitlines() if "WARNING" in line]
    assert f"new, empty database: {tmp_path}/data/cardbot.db" in warning
    assert discord.gateway.sessions[0].intents == 46593
    assert (tmp_path / "data" / "cardbot.db").is_file()


async def test_without_the_intent_it_says_so_and_serves_mentions(discord, connect):
    discord.gateway.message_content = False
    bot = await connect()
    assert not discord.gateway.sessions[0].intents & MESSAGE_CONTENT
    assert "turn on Message Content Intent" in bot.log
    assert "Hand for" in (await discord.ask(ALICE, f"<@{BOT_ID}> deal 5")).text


async def test_check_reports_without_joining_the_gateway(discord, launch, tmp_path):
    (tmp_path / ".env").write_text("COMMAND_PREFIX=?")
    good = await launch("check", COMMAND_PREFIX="$")
    assert await good.exit_code() == 0
    for line in (
        "Settings: ok",
        "the environment wins",
        "Database: new",
        "Token: ok",
        "Intent: ok",
    ):
        assert line in good.log
    bad = await launch("check", DISCORD_TOKEN="wrong.secret.token")
    assert await bad.exit_code() == 2
    assert "Database: new" in bad.log and "Token: Discord refused" in bad.log
    assert not discord.gateway.identifies and not discord.commands
    assert [path.name for path in tmp_path.iterdir()] == [".env"]


async def test_the_version_needs_no_settings(launch):
    bot = await launch("--version", DISCORD_TOKEN="", PROMPT_SECONDS="ten")
    assert await bot.exit_code() == 0
    assert re.fullmatch(r"Cardbot \d+\.\d+\S*\n", bot.log)


@pytest.mark.parametrize(
    ("installs", "report"),
    [
        ({"0": install("bot")}, "Install: ok"),
        ({"0": install(), "1": install()}, "Add the bot scope"),
        ({"1": install()}, "Guild Install is off"),
    ],
)
async def test_check_says_whether_add_app_adds_the_bot(discord, launch, installs, report):
    discord.gateway.installs = installs
    check = await launch("check")
    assert await check.exit_code() == 0
    assert report in check.log


async def test_commands_are_synced_for_the_installs_that_are_on(discord, launch):
    for kinds, contexts in (([0], [0, 1]), ([0, 1], [0, 1, 2])):
        discord.gateway.installs = {str(kind): {} for kind in kinds}
        bot = await launch()
        await bot.logged("Synced")
        await bot.kill()
        for command in discord.commands:
            assert (command["integration_types"], command["contexts"]) == (kinds, contexts)


@pytest.mark.parametrize(("arguments", "code"), [((), 0), (("check",), 130)])
async def test_a_stop_before_it_is_up(discord, launch, arguments, code):
    discord.delay = 2
    bot = await launch(*arguments)
    await until(lambda: discord.calls)
    assert await bot.stop() == code
    assert "Traceback" not in bot.log


def test_signals_are_handled_before_the_slow_imports():
    probe = "import sys, bot; print({'discord', 'sqlalchemy', 'PIL'} & set(sys.modules))"
    assert (
        subprocess.check_output([sys.executable, "-c", probe], cwd=BOT.parent).strip() == b"set()"
    )
