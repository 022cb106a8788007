"""No word is dropped in silence, whichever command gets it."""

import re
from random import Random

import pytest

from cardbot.commands.routing import find_command
from cardbot.commands.words import Person, TypedArguments
from cardbot.errors import BadCountError, RefusalError
from cardbot.wording import ENGLISH, Language
from cardcore.parsing.phrases import ENGLISH_PHRASES, Phrases
from cogs.deal import Deal
from cogs.war.commands import War

FRIEND = Person(2, "friend")
TALK = ["lol", "haha", "nice", "maybe", "bob", "slowly", "not", "café", "завтра"]


def read(command, text, phrases=ENGLISH_PHRASES):
    text = text.replace("@friend", "<@2>").strip()
    return command.arguments.read(
        TypedArguments(text, Person(1, "ann"), {2: FRIEND}, {}, "", phrases)
    )


def examples_of(bot):
    """Each command alone, its example, and every example in its help."""
    written = set()
    for command in bot.walk_commands():
        written |= {str(command), f"{command} {command.usage}".strip()}
        written |= set(re.findall(r"`!(.+?)`", ENGLISH.word(command.explanation)))
    return [call for text in sorted(written) if (call := find_command(text, bot.all_commands))]


def random_word(rng):
    made_up = "".join(rng.choice("bfglmprvz") + rng.choice("aeiou") for _ in range(4))
    return rng.choice([made_up, rng.choice(TALK)])


async def test_a_word_added_to_any_example_is_named_refused_or_taken(chat):
    rng, outcomes, taken = Random(28), set(), {}
    for command, example in examples_of(chat.bot):
        usual, parts = read(command, example), example.split()
        for place in [len(parts)] * 4 + [rng.randint(0, len(parts)) for _ in range(4)]:
            word = random_word(rng)
            text = " ".join([*parts[:place], word, *parts[place:]])
            try:
                arguments, unused = read(command, text)
            except RefusalError:  # before the command runs, so nothing has changed
                outcomes.add("refused")
                continue
            if word in repr(arguments).lower():
                taken[command] = example
            elif "question" in command.arguments.labels:  # a remark that it takes
                assert arguments == usual.arguments or place < len(parts), (command, text)
            else:
                assert arguments == usual.arguments and word in unused, (str(command), text)
                outcomes.add("named")
    assert outcomes == {"refused", "named"} and taken

    # The command itself reads these, so it must show the word, or else change nothing.
    for command, example in taken.items():
        before = chat.dump()
        reply = await chat.text(f"!{command} {example.replace('@friend', '@bob')} zuvo")
        assert "zuvo" in reply.lower() or chat.dump() == before, (command, example)

    for name in ("war", *chat.bot.matches.games):
        for alias in (name, *chat.bot.get_command(name).aliases):
            assert read(chat.bot.get_command("stats"), alias).arguments == {"game": name}


@pytest.mark.parametrize("number", ["0", "-1", "2.5"])
def test_a_bad_number_is_an_error(number):
    with pytest.raises(BadCountError, match=re.escape(number)):
        read(Deal.deal, number)


def test_a_language_adds_to_the_words_of_an_option():
    phrases = Phrases({("flag", "full"): ["completa"], ("flag value", "off"): ["sem"]})
    assert read(War.war, "completa", phrases).arguments == {"full": True}
    assert read(War.war, "sem completa", phrases).arguments == {"full": False}


async def test_a_language_adds_its_word_for_help(chat, monkeypatch):
    monkeypatch.setattr(Language, "phrases", Phrases({("command", "help"): ["ajuda"]}))
    assert await chat.text("!ajuda") == await chat.text("!help")
    for typed in ("!Ajuda deal", "!deal ajuda"):
        assert await chat.text(typed) == await chat.text("!help deal")
