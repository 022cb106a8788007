"""Whatever a player reads can be translated: the bot, in a made-up language, leaves no English."""

import ast
import logging
import re
from random import Random
from string import Formatter

import discord
import pytest

from cardbot.commands.declaring import commands_in, example_of, members_of
from cardbot.commands.slash import as_slash
from cardbot.demo.screen import controls_of
from cardbot.wording import counted
from cardcore import GAMES
from tests.languages import NOT_WORDS, made_up
from tests.simulated import open_chat
from tools import messages

SHOWN = {"content", "label", "placeholder", "title", "description"}
# Names, cards' codes and seals.
NAMES = re.compile(r"\b(?:alice|bob|Pip|Chip|Dot|Bit|Cardbot \S+|[2-9TJQKA][CDHS]|[0-9a-f]{32})\b")
HELP_TOPICS = ("", "fair", "friends", "rules", "orders", "zzz")
MARKERS = {"tr": slice(0, 1), "tr_in": slice(0, 2), "counted": slice(1, 3)}
"""The arguments of each that must be written out."""


@pytest.fixture(scope="module")
def template():
    return messages.template()


@pytest.fixture(scope="module")
def language(template):
    return made_up(template)


@pytest.fixture
async def chat(empty_engine, language, caplog):
    async with open_chat(empty_engine, language=language) as chat:
        yield chat
    assert not [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]


def shown_in(body):
    """Each text in a request to Discord that somebody would read."""
    if isinstance(body, list):
        for each in body:
            yield from shown_in(each)
    elif isinstance(body, dict):
        for key, value in body.items():
            yield from [value] if key in SHOWN and isinstance(value, str) else shown_in(value)


def english_in(texts, allowed=()):
    """The lines that have a word in Latin letters, other than a name or a card's code."""
    lines = {line for text in texts for line in NOT_WORDS.sub("", text).splitlines()}
    return sorted(
        line
        for line in lines
        if set(re.findall("[A-Za-z]{2,}", NAMES.sub("", line))) - set(allowed)
    )


def sent(requests):
    """All but the list of slash commands, which Discord is given in English."""
    return list(shown_in([each.json for each in requests if not each.path.endswith("/commands")]))


def assert_none(faults):
    assert not faults, "\n".join(dict.fromkeys(faults))


def every_command(chat):
    for command in dict.fromkeys(commands_in(chat.bot).values()):
        yield from (command, *members_of(command))


def controls(chat, player, pattern):
    """Those whose IDs match, each with its message, from the newest message that has any."""
    for message in reversed(chat.channel.history(viewer=player)):
        if found := [c for c in controls_of(message) if re.search(pattern, c.custom_id or "")]:
            return [(message, control) for control in found]
    return []


async def press(chat, player, pattern):
    message, control = controls(chat, player, pattern)[0]
    return await player.click(message, custom_id=control.custom_id)


def test_the_language_has_three_plural_forms(language):
    rounds = (counted(n, "{count} round", "{count} rounds") for n in (21, 3, 5))
    assert [*map(language.word, rounds)] == ["21 роунд", "3 роундс ф", "5 роундс"]


async def test_help_and_the_descriptions_of_slash_commands(chat, language):
    found, descriptions = [], []
    for topic in HELP_TOPICS:
        found += english_in([await chat.text(f"!help {topic}")])
    front = await chat.say("!help")
    for button in controls_of(front):
        pressed = await chat.alice.click(front, custom_id=button.custom_id)
        found += english_in([pressed.response.message.content])
    for command in every_command(chat):
        names = [member.name for member in members_of(command)]  # which are typed as they are
        found += english_in([await chat.text(f"!help {command}")], allowed=names)
        for name, option in command.arguments.options.items():
            descriptions += [language.word(field.description) for field in option.fields(name)]
    assert_none(found + english_in(descriptions))


async def test_every_command(chat):
    """Each is given its example, a mistake and nothing, by somebody who may do anything."""
    role = chat.guild.create_role("mods", permissions=discord.Permissions(administrator=True))
    boss = chat.guild.add_member(chat.env.create_user("alice"), roles=[role])
    own_cards = (each.usage for each in every_command(chat) if each.arguments.takes_lines)
    found, own_words = [], re.findall(r"\w+", " ".join(own_cards))
    for command in every_command(chat):
        if command.parent is None:
            await boss.send(chat.channel, "!settings channels all")  # which an example has changed
            chat.channel = chat.guild.create_text_channel("cards")
            await chat.env.settle()
        example = example_of(command).replace("@friend", chat.bob.mention)
        example = re.sub(r"#\w+", chat.channel.mention, example)
        if command.name == "language":  # whose replies name languages in their own words
            continue
        for typed in dict.fromkeys([example, f"{command} ъ @bob 0 0", str(command)]):
            texts = sent(await chat.requests(boss.send(chat.channel, f"!{typed}")))
            assert texts, typed
            found += english_in(texts, allowed=own_words)
    assert_none(found)


async def test_an_example_that_a_translator_has_spoilt_is_left_as_it_is(chat):
    known = commands_in(chat.bot)
    assert as_slash("compare AS 2H", known) == "compare first:AS second:2H"
    for spoilt in ("war @друг", "сдать 5", "deck draw три"):
        assert as_slash(spoilt, known) is None


async def test_the_questions_and_buttons_of_the_first_three(chat):
    for typed in ("!compare", "1S", "AS", "AH", "!deal", "99", "2", "y", "3", "n", "!war full"):
        assert await chat.requests(chat.alice.send(chat.channel, typed))
    await press(chat, chat.alice, "rematch")
    for answer, player in (("no", chat.bob), ("withdraw", chat.alice), ("yes", chat.bob)):
        await chat.say("!war @bob")
        await press(chat, player, f"answer:{answer}")
    await press(chat, chat.bob, "rematch")
    await chat.env.advance_time(chat.bot.settings.prompt_seconds + 1)
    assert_none(english_in(sent(chat.env.http_requests)))


@pytest.mark.parametrize("game", GAMES)
async def test_a_lobby_and_a_match_to_its_end(chat, game):
    alice, rng = chat.alice, Random(1)
    await chat.say(f"!{game} @bob")
    await press(chat, alice, ":rules:")
    await alice.submit_modal(await press(chat, alice, ":cut:"), {"text": "ъ"})
    await press(chat, alice, ":leave:")
    chat.channel = chat.guild.create_text_channel("cards")
    await chat.env.settle()
    await chat.say(f"!{game}")
    await move(chat, rng)
    await chat.restart(card_pictures=False)  # drawing them would be most of the time
    while not controls(chat, alice, ":verify:"):
        await move(chat, rng)
    verified = (await press(chat, alice, ":verify:")).response.message
    [transcript] = [each for each in verified.attachments if each.filename.endswith(".txt")]
    texts = [*sent(chat.env.http_requests), chat.env.backend.cdn.get(transcript.url).decode()]
    assert_none(english_in(texts))


async def move(chat, rng):
    if not (offered := controls(chat, chat.alice, ":move:")):
        await press(chat, chat.alice, ":hand:$")
        return
    message, control = rng.choice([o for o in offered if ":draw" not in o[1].custom_id] or offered)
    if isinstance(control, discord.SelectMenu):
        values = [option.value for option in rng.sample(control.options, control.max_values)]
        await chat.alice.select(message, values, custom_id=control.custom_id)
    else:
        await chat.alice.click(message, custom_id=control.custom_id)


def blanks_in(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name is not None}


def calls_in(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Call):
            yield getattr(node.func, "id", None) or getattr(node.func, "attr", None), node


def test_each_message_is_written_out_extracted_and_given_its_blanks(template):
    calls = [
        (f"{path.relative_to(messages.ROOT)}:{call.lineno}", name, call)
        for path in messages.source_files()
        if path.parts[-2:] != ("wording", "cards.py")  # whose messages `every_name` lists
        for name, call in calls_in(path)
    ]
    filled_later = {each.arg for _, name, call in calls if name == "fill" for each in call.keywords}
    # Where blanks are filled with `**`, reading the code cannot tell which.
    unknowable = {
        place.partition(":")[0]
        for place, name, call in calls
        if name == "fill" and any(each.arg is None for each in call.keywords)
    }
    faults = []
    for place, name, call in calls:
        if name not in MARKERS:
            continue
        arguments = call.args[MARKERS[name]]
        if not all(isinstance(each, ast.Constant) for each in arguments):
            faults.append(f"{place} is not written out")
            continue
        forms = [each.value for each in arguments]
        context = forms.pop(0) if name == "tr_in" else None
        given = {each.arg for each in call.keywords}
        blanks = [blanks_in(form) - ({"count"} if name == "counted" else set()) for form in forms]
        extracted = template.get(forms[0], context)
        if extracted is None or extracted.id != (tuple(forms) if name == "counted" else forms[0]):
            faults.append(f"{place} is not extracted as it is written")
        if unused := given - set().union(*blanks) - {None}:
            faults.append(f"{place} has no blank for {unused}")
        is_knowable = None not in given and place.partition(":")[0] not in unknowable
        if is_knowable and (empty := set().union(*blanks) - given - filled_later):
            faults.append(f"{place} is never given {empty}")
    assert_none(faults)
