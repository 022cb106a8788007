"""Loading and checking a catalogue, and each of those that are shipped."""

import logging
import subprocess
import sys
from random import Random

import discord
import pytest
from babel.messages import Catalog
from discord import app_commands

from cardbot.commands.declaring import example_of
from cardbot.wording import ENGLISH, counted, percent, tr
from cardbot.wording.languages import Languages
from cardcore import GAMES
from cardcore.parsing.amounts import read_amount
from tests.cardbot.test_any_language import (
    HELP_TOPICS,
    assert_none,
    controls,
    every_command,
    move,
    press,
)
from tests.simulated import open_chat
from tools import messages
from tools.check_translations import faults_in
from tools.update_translations import read_catalog, update

SHIPPED = Languages()
GERMAN = """
msgid "Hello, {name}"
msgstr "Hallo, {name}"

msgid "Bye, {name}"
msgstr "Tschüss, {Name}"

msgid "Open {"
msgstr "Offen {"

msgid "{count} card"
msgid_plural "{count} cards"
msgstr[0] "eine Karte"
msgstr[1] ""

msgid "Type `!deal 5`"
msgstr "Tippe `!gib 5`"

msgctxt "typed: answer/yes"
msgid "y, yes"
msgstr "ja, klar"

msgctxt "typed: answer/no"
msgid "n, no"
msgstr "nein, Klär"

msgctxt "typed: answer/stop"
msgid "stop"
msgstr "(none)"
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "de.po").write_text(GERMAN, encoding="utf-8")
    (tmp_path / "fr.po").touch()
    (tmp_path / "es.po").write_bytes(b"\xff not a catalogue")
    return tmp_path


async def test_what_is_missing_or_broken_stays_english(folder):
    known = Languages(folder)
    german, french = await known.load("de"), await known.load("fr")
    texts = tr("Hello, {name}", name=1500), tr("Bye, {name}", name="Ann"), tr("New")
    assert [*map(german.word, texts)] == ["Hallo, 1.500", "Bye, Ann", "New"]
    assert [each.word(percent(8 / 17)) for each in (ENGLISH, german)] == ["47.1%", "47,1%"]
    assert german.word(counted(2, "{count} card", "{count} cards")) == "2 cards"
    assert german.word_within(tr("Type `!deal 5`"), 13) == "Type `!deal 5`"
    assert await known.load("es") is ENGLISH
    assert german.phrases.of("answer", "stop") == ["stop", "cancel"]
    assert german.phrases.meaning("answer", "Ja") == "yes"
    for language in (german, french):
        assert read_amount(language.number(1500), language.phrases) == 1500


def test_a_language_is_found_by_its_code_or_any_of_its_names():
    rows = {
        "en": ["EN", "en-GB", "inglés", "Englisch"],
        "pt_BR": ["pt", "pt-br", "portugues", "Portuguese", "Português (Brasil)"],
        "fr": ["français", "francais", "Französisch"],
        None: ["it", "", "?", "../de"],
    }
    for code, names in rows.items():
        assert [*map(SHIPPED.find, names)] == [code] * len(names)


def test_the_checker_names_each_kind_of_fault(folder, monkeypatch):
    monkeypatch.setattr(
        messages, "slash_descriptions", lambda: [tr("Hello, {name}", name="a" * 94)]
    )
    template = Catalog()
    for english in ("Hello, {name}", "Bye, {name}", "New", "Type `!deal 5`"):
        template.add(english)
    template.add(("{count} card", "{count} cards"))
    *faults, too_long = faults_in(read_catalog(folder / "de.po"), template)
    assert faults == [
        "Needs the blanks ['name']: 'Bye, {name}'",
        "Not translated: 'New'",
        "Needs the commands ['`!deal 5`'], unchanged: 'Type `!deal 5`'",
        "Needs 2 plural forms: '{count} card'",
        "'Klär' means both answer/yes and answer/no",
    ]
    assert too_long.startswith("Too long for a slash command, at 101")


def test_an_update_keeps_translations_and_guesses_none(folder):
    template = Catalog()
    template.add("Hello, {name}")
    template.add("Bye {name}")
    template.add("y, yes, aye", context="typed: answer/yes")
    update(folder / "de.po", template)
    assert {each.id: each.string for each in read_catalog(folder / "de.po") if each.id} == {
        "Hello, {name}": "Hallo, {name}",
        "Bye {name}": "",
        "y, yes, aye": "ja, klar",
    }


@pytest.mark.slow
def test_english_alone_does_not_import_babel():
    script = """import atexit, runpy, sys
atexit.register(lambda: print("Babel:", "babel" in sys.modules))
sys.argv = ["bot.py", "demo"]
runpy.run_path("bot.py", run_name="__main__")"""
    printed = subprocess.check_output(
        [sys.executable, "-c", script], input="!deal 5\n", text=True, cwd=messages.ROOT
    )
    assert "Hand for" in printed
    assert "Babel: False" in printed


@pytest.mark.slow
async def test_spanish_and_portuguese_as_they_are_typed(empty_engine):
    async with open_chat(empty_engine, pictures=False) as chat:
        await chat.say("!language es")
        assert "Rey de picas gana" in await chat.text("!compare dama de copas, rey de espadas")
        assert "As de diamantes gana" in await chat.text("!compare as de oros y tres de bastos")
        assert len((await chat.text("!deal veinticinco")).splitlines()[1].split()) == 25
        assert (await chat.text("!ayuda baraja")).startswith("`!deck`")
    assert SHIPPED.read("pt_BR").word(counted(0, "{count} card", "{count} cards")) == "0 cartas"


@pytest.fixture(scope="module")
def template():
    return messages.template()


@pytest.mark.slow
@pytest.mark.parametrize("code", SHIPPED.files)
def test_each_catalogue_is_complete_and_sound(template, code):
    assert_none(list(faults_in(read_catalog(SHIPPED.files[code]), template)))


@pytest.fixture(scope="module", params=SHIPPED.files)
def language(request):
    return SHIPPED.read(request.param)


@pytest.fixture
async def chat(empty_engine, language, caplog):
    """A text that is too long for Discord is logged. SimCord and `open_chat` check the rest."""
    assert language is not ENGLISH
    async with open_chat(empty_engine, language=language) as chat:
        yield chat
    logged = [each for each in caplog.get_records("call") if each.levelno >= logging.WARNING]
    assert_none([each.getMessage() for each in logged])


class Longest(app_commands.Translator):
    def __init__(self, language):
        self.word = language.word

    async def translate(self, string, locale, context):
        if locale is discord.Locale.german and "text" in string.extras:
            return max(string.message, self.word(string.extras["text"]), key=len)
        return None


def size_of(part):
    """What counts towards a slash command's 8,000 characters: each field's longest version."""
    description = part.get("description_localizations", {}).get("de", "")
    inside = [*part.get("options", ()), *part.get("choices", ())]
    return len(f"{part['name']}{description}{part.get('value', '')}") + sum(map(size_of, inside))


@pytest.mark.slow
async def test_every_command_is_within_discords_limits(chat, language):
    role = chat.guild.create_role("mods", permissions=discord.Permissions(administrator=True))
    boss = chat.guild.add_member(chat.env.create_user("alice"), roles=[role])
    for topic in HELP_TOPICS:
        assert await chat.text(f"!help {topic}")
    for command in every_command(chat):
        if command.parent is None:
            for undone in ("settings channels all", "settings language reset", "language reset"):
                await boss.send(chat.channel, f"!{undone}")
            chat.channel = chat.guild.create_text_channel("cards")
            await chat.env.settle()
        example = example_of(command).replace("@friend", chat.bob.mention)
        for typed in dict.fromkeys([f"help {command}", str(command), f"{command} ъ 0", example]):
            assert await chat.requests(boss.send(chat.channel, f"!{typed}")), typed
    for command in chat.bot.tree.get_commands():
        payload = await command.get_translated_payload(chat.bot.tree, Longest(language))
        assert len(command.description) < size_of(payload) <= 8000, command.name


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
async def test_a_match_is_within_discords_limits(chat, game):
    alice, rng = chat.alice, Random(1)
    await chat.say(f"!{game} @bob")
    await press(chat, alice, ":rules:")
    await alice.submit_modal(await press(chat, alice, ":cut:"), {"text": "ъ"})
    await press(chat, alice, ":leave:")
    chat.channel = chat.guild.create_text_channel("cards")
    await chat.env.settle()
    await chat.say(f"!{game}")
    await move(chat, rng)
    await chat.restart(card_pictures=False)  # when the text is at its longest
    while not controls(chat, alice, ":verify:"):
        await move(chat, rng)
    assert (await press(chat, alice, ":verify:")).response.message.attachments
