"""Who is spoken to in which language. Each made-up language puts its mark before every message."""

import re
from gettext import NullTranslations

import discord
import pytest

from cardbot.demo.screen import controls_of
from cardbot.wording import Language
from cardbot.wording.languages import Languages
from cardcore.parsing.phrases import Phrases
from tests.cardbot.test_any_language import controls, press, sent
from tests.simulated import open_chat

MARKS = {"de": "Ð", "es": "Ñ", "pt_BR": "Ã"}
GERMAN = {
    ("command", "help"): ["hilfe"],
    ("answer", "yes"): ["ja"],
    ("number", "5"): ["fünf"],
    ("rank", "Q"): ["dame"],
    ("rank", "K"): ["könig"],
    ("suit", "H"): ["herz"],
    ("flag", "full"): ["vollständig"],
    ("skipped", "among_arguments"): ["den", "stapel"],
    ("more than filler", "deck"): ["stapel"],
    ("leaving a game", "quit"): ["aufgeben"],
}


class Marked(Language, NullTranslations):
    def __init__(self, code):
        self.code, self.translations = code, self
        self.phrases = Phrases(GERMAN, group_mark=".") if code == "de" else Phrases()

    def gettext(self, message):
        return message + MARKS[self.code]

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


@pytest.fixture
def loaded(monkeypatch):
    codes = []
    monkeypatch.setattr(Languages, "read", lambda _, code: codes.append(code) or Marked(code))
    return codes


@pytest.fixture
def locales(monkeypatch):
    """People's Discord languages, by their IDs. SimCord gives everybody en-US."""
    chosen, read = {}, discord.Interaction._from_data

    def with_locale(interaction, data):
        user_id = int(data.get("member", data)["user"]["id"])
        read(interaction, data | {"locale": chosen.get(user_id, "ja")})

    monkeypatch.setattr(discord.Interaction, "_from_data", with_locale)
    return chosen


@pytest.fixture
async def chat(empty_engine, tmp_path, loaded, locales):
    for code in MARKS:
        (tmp_path / f"{code}.po").touch()
    async with open_chat(empty_engine, locales=tmp_path, pictures=False) as chat:
        role = chat.guild.create_role("mods", permissions=discord.Permissions(manage_guild=True))
        chat.boss = chat.guild.add_member(chat.env.create_user("boss"), roles=[role])
        await chat.env.settle()
        yield chat


def language_of(message):
    labels = [getattr(control, "label", None) or "" for control in controls_of(message)]
    return language_in([message.content, *labels])


def language_in(texts):
    assert texts
    [code] = [code for code, mark in MARKS.items() if mark in "".join(texts)] or ["en"]
    return code


async def test_each_row_of_the_table(chat, locales):
    async def languages():
        refusal = await chat.slash("deal", count=99)
        return [
            language_of(refusal),
            language_of(await chat.slash("compare", first="AS", second="2H")),
            language_of(await chat.say("!deck draw 999")),
            language_of(await chat.say("!deck draw")),
            language_of(await chat.slash("leaderboard")),
            language_of(await chat.say("!compare AS 2H", channel=await chat.place("dm"))),
        ]

    assert await languages() == ["en"] * 6
    locales[chat.alice.id] = "es-419"
    assert await languages() == ["es", "en", "en", "en", "en", "es"]
    assert "Manage Server" in await chat.text("!settings language de")
    assert "**Deutsch**" in await chat.text("!settings language alemão", chat.boss)
    assert await languages() == ["es", "de", "de", "de", "de", "es"]
    locales[chat.alice.id] = "en-GB"
    assert await languages() == ["en", "de", "de", "de", "de", "en"]
    locales[chat.alice.id] = "ja"
    assert await languages() == ["de", "de", "de", "de", "de", "en"]
    assert language_of(await chat.say("!language pt")) == "pt_BR"
    await chat.restart()
    assert await languages() == ["pt_BR", "pt_BR", "pt_BR", "de", "de", "pt_BR"]
    await chat.say("!language reset")
    await chat.say("!settings language reset", chat.boss)
    await chat.restart(bot_language="es")
    assert await languages() == ["es"] * 6


async def test_the_menu_a_language_that_we_lack_and_being_forgotten(chat):
    refusal = await chat.text("!language klingon")
    assert refusal.endswith("English, Deutsch, Español, Português (Brasil).")
    menu = await chat.say("!language")
    await chat.bob.select(menu, ["es"], custom_id=controls_of(menu)[0].custom_id)
    assert language_of(await chat.say("!war", chat.bob)) == "es"
    assert language_of(await chat.say("!war")) == "en"
    await chat.say("!forgetme", chat.bob)
    await press(chat, chat.bob, "answer:yes")
    assert str(chat.bob.id) not in chat.dump()
    assert language_of(await chat.say("!war", chat.bob)) == "en"


async def test_a_question_closes_in_the_language_that_it_was_asked_in(chat):
    await chat.say("!settings language de", chat.boss)
    await chat.say("!language es")
    await chat.say("!language pt", chat.bob)
    accepted = await chat.say("!war @bob")
    await press(chat, chat.bob, "answer:yes")
    challenge, hand = await chat.say("!war @bob"), await chat.say("!deal 2")
    await chat.restart()
    await chat.wait(chat.bot.settings.prompt_seconds + 5)
    closed = [chat.fresh(each) for each in (accepted, challenge, hand)]
    assert closed[1].content != challenge.content
    assert closed[2].content != hand.content
    assert [*map(language_of, (challenge, hand, *closed))] == ["de", "es", "de", "de", "es"]


async def test_two_people_with_different_languages_play_one_match(chat, locales):
    def seen_by(player):
        """The language of each kind of message on that player's screen."""
        history = chat.channel.history(viewer=player)
        return {(m.flags.ephemeral, language_of(m)) for m in history if m.author.bot}

    def check():
        assert seen_by(chat.alice) == {(False, "de"), (True, "pt_BR")}
        assert seen_by(chat.bob) == {(False, "de"), (True, "es")}

    async def open_hands():
        for player in (chat.alice, chat.bob):
            await press(chat, player, ":hand:$")

    await chat.say("!settings language de", chat.boss)
    await chat.say("!language pt")
    locales[chat.bob.id] = "es-ES"
    chat.channel = chat.guild.create_text_channel("cards")
    await chat.env.settle()
    await chat.say("!eights @bob")
    await press(chat, chat.bob, ":join:")
    if controls(chat, chat.alice, ":start:") and not controls(chat, chat.alice, ":hand:$"):
        await press(chat, chat.alice, ":start:")
    await open_hands()
    check()
    for _ in range(2):
        by_the_clock = await chat.requests(chat.wait(125))
        edits = {language_in(sent([each])) for each in by_the_clock if sent([each])}
        assert "de" in edits
        assert edits & {"pt_BR", "es"}, "a hand is redrawn too"
        check()
        await chat.restart()
        await open_hands()
        check()


async def test_a_table_in_a_dm_is_in_its_players_language(chat):
    await chat.say("!language es")
    dm = await chat.place("dm")
    table = await chat.say("!blackjack", channel=dm)
    moved = await chat.requests(chat.alice.send_dm("stand"))
    assert language_of(table) == language_in(sent(moved)) == "es"


async def test_what_is_understood(chat):
    assert await chat.say("!hilfe") is None
    await chat.say("!settings language de", chat.boss)
    assert "!compare" in await chat.text("!hilfe")
    verdict = "Card 2 is greater"
    assert verdict in await chat.text("!compare dame herz, konig herz")
    assert verdict in (await chat.slash("compare", first="dame herz", second="könig herz")).content
    hand = await chat.say("!deal fünf")
    assert len(re.findall(r"\b(?:10|[2-9TJQKA])[CDHS]\b", hand.content)) == 5
    assert "Hand 2" in await chat.text("ja")
    assert "full game" in await chat.text("!war vollständig @bob")
    assert "Nothing has changed" in await chat.text("!deck take den stapel")
    assert "1500" in (await chat.text("!holdem chips 1.500")).replace(",", "")
    assert await chat.say("ich werde nicht aufgeben") is None
    assert await chat.say("!aufgeben")


@pytest.mark.syncs
async def test_slash_descriptions_are_synced_only_when_a_catalogue_changes(chat, loaded, tmp_path):
    async def synced():
        loaded.clear()
        return [each.json for each in await chat.requests(chat.restart()) if each.method == "PUT"]

    assert (await synced(), loaded) == ([], [])
    (tmp_path / "de.po").write_text("# changed")
    [commands] = await synced()
    [compare] = [each for each in commands if each["name"] == "compare"]
    marks = {"de": "Ð", "es-ES": "Ñ", "es-419": "Ñ", "pt-BR": "Ã"}
    assert compare["description_localizations"] == {
        locale: compare["description"] + mark for locale, mark in marks.items()
    }
    assert not compare.get("name_localizations")
    assert chat.bot.tree.translator is None
