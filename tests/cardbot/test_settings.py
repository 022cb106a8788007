import re
from dataclasses import fields
from pathlib import Path

import pytest

from cardbot.config.settings import Settings, load_settings
from cardbot.errors import SetupError

TOKEN = "abc.DEF-1_2"
EXAMPLE = (Path(__file__).parents[2] / ".env.example").read_text(encoding="utf-8")


@pytest.fixture
def load(tmp_path):
    def load(text, **environment):
        (tmp_path / ".env").write_bytes(text.encode() if isinstance(text, str) else text)
        return load_settings(environment, tmp_path)

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_files_as_editors_save_them(load, encoding, newline):
    text = newline.join([f"DISCORD_TOKEN={TOKEN}", "# café", "PROMPT_SECONDS=5", ""])
    assert load(text.encode(encoding)) == Settings(discord_token=TOKEN, prompt_seconds=5)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_file_in_another_encoding_is_told_how_to_be_saved(load, encoding):
    with pytest.raises(SetupError, match=r"Save .* UTF-8"):
        load(f"DISCORD_TOKEN={TOKEN}\r\n# café\r\n".encode(encoding))


def test_so_is_one_with_a_line_appended_by_powershell(load):
    with pytest.raises(SetupError, match=r"Save .* UTF-8"):
        load(EXAMPLE.encode() + f"DISCORD_TOKEN={TOKEN}\r\n".encode("utf-16-le"))


@pytest.mark.parametrize(
    "line",
    ['DISCORD_TOKEN="{}"', "DISCORD_TOKEN=“{}”", "DISCORD_TOKEN = {}  ", "DISCORD_TOKEN=Bot {}",
     "DISCORD_TOKEN='bot {}' # mine", "export discord_token=<{}>", "DISCORD_TOKEN=\u200b{}\u00a0"],
)  # fmt: skip
def test_a_token_pasted_with_extras(load, line):
    assert load(line.format(TOKEN)).discord_token == TOKEN


def test_the_example_file_has_every_setting_at_its_default_and_no_token(load):
    names = set(re.findall(r"^(?:# )?([A-Z_]+)=", EXAMPLE, re.MULTILINE))
    assert names == {field.name.upper() for field in fields(Settings)} - {"NOTES"}
    assert load(re.sub(r"(?m)^# (?=[A-Z_]+=)", "", EXAMPLE)) == Settings()


@pytest.mark.parametrize(
    "line", [TOKEN, f"DISCORD_TOKEN: {TOKEN}", f'DISCORD_TOKEN="{TOKEN}', f"{TOKEN}="]
)
def test_a_broken_line_is_placed_but_not_shown(load, line):
    with pytest.raises(SetupError, match=r"Line 3 of \.env|after LOG_LEVEL in \.env") as caught:
        load(f"# settings\nLOG_LEVEL=INFO\n{line}\n")
    assert TOKEN not in str(caught.value)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PROMPT_SECONDS", "ten"),
        ("PROMPT_SECONDS", "-5"),
        ("LOG_LEVEL", "loud"),
        ("VERIFY_URL", "http://cards.example.org/verify.html"),
        ("VERIFY_URL", "https://example.org/my page.html"),
        ("VERIFY_URL", "https://example.org/" + "a" * 200),
        ("CARD_PICTURES", "maybe"),
        ("HEALTH_PORT", "70000"),
        ("SHARD_IDS", "3-1"),
        ("DATABASE_URL", "postgresql://me:se@cr/et@host/cards"),
        ("COMMAND_PREFIX", "@here"),
        ("DATABASE_URL", "mysql://me:secret@host/cards"),
        ("DATABASE_URL", "sqlite:///:memory:"),
        ("DISCORD_TOKEN", "two words"),
    ],
)
def test_a_bad_value_is_named_but_not_shown(load, name, value):
    with pytest.raises(SetupError, match=f"{name} takes") as caught:
        load(f"{name}={value}")
    assert value not in str(caught.value)


def test_shards(load):
    assert load("SHARD_COUNT=8\nSHARD_IDS=0-2, 5").shard_ids == (0, 1, 2, 5)
    for text in ("SHARD_IDS=0", "SHARD_COUNT=2\nSHARD_IDS=1,2"):
        with pytest.raises(SetupError, match="SHARD_IDS needs a SHARD_COUNT"):
            load(text)


def test_a_file_saved_as_txt(tmp_path):
    (tmp_path / ".env.txt").write_text(f"DISCORD_TOKEN={TOKEN}")
    with pytest.raises(SetupError, match=r"\.env\.txt.*Rename"):
        load_settings({}, tmp_path)


def test_the_environment_wins_and_that_is_noted(load):
    settings = load("COMMAND_PREFIX=?\nLOG_LEVEL=ｄebug", COMMAND_PREFIX="$", LOG_LEVEL="")
    assert (settings.command_prefix, settings.log_level) == ("$", "DEBUG")
    assert ["environment wins" in note for note in settings.notes] == [True]


def test_a_misspelt_name_gets_a_hint(load):
    assert load(f"TOKEN={TOKEN}").notes == (
        "TOKEN in .env is not a setting. Did you mean DISCORD_TOKEN?",
    )


def test_secrets_are_not_in_the_repr(load):
    assert TOKEN not in repr(load(f"DISCORD_TOKEN={TOKEN}"))


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("DATABASE_URL", "sqlite:///cards.db # scores", "sqlite:///cards.db"),
        ("DATABASE_URL", '"sqlite:///bot #2.db"  # scores', "sqlite:///bot #2.db"),
        ("DATABASE_URL", '"sqlite:///bot #2.db"', "sqlite:///bot #2.db"),
        ("DATABASE_URL", "postgresql://me:a#b@host/cards", "postgresql://me:a#b@host/cards"),
        ("PROMPT_SECONDS", "5\t#short", 5),
        ("HEALTH_PORT", " # none", None),
        ("COMMAND_PREFIX", "# # a hash", "#"),
        ("COMMAND_PREFIX", "»", "»"),
        ("COMMAND_PREFIX", "»»»", "»»»"),
        ("COMMAND_PREFIX", "c’", "c’"),
        ("COMMAND_PREFIX", '"»"', "»"),
        ("COMMAND_PREFIX", "“?”", "?"),
        ("COMMAND_PREFIX", '""', "!"),
    ],
)
def test_comments_and_quotes_read_alike_in_the_file_and_the_environment(load, name, text, value):
    for settings in (load(f"{name}={text}"), load("", **{name: text})):
        assert getattr(settings, name.lower()) == value


@pytest.mark.parametrize("path", [r"C:\bots\new.db", r"C:\\bots\\new.db"])
@pytest.mark.parametrize("quote", ['"', "'"])
def test_a_windows_path_in_quotes(load, path, quote):
    settings = load(f"DATABASE_URL={quote}sqlite:///{path}{quote} # scores")
    assert settings.database_url == r"sqlite:///C:\bots\new.db"


def test_variables_come_from_the_environment_and_then_from_earlier_lines(load):
    text = "HOME=/no\nNAME=cards\nDATABASE_URL=sqlite:///${HOME}/${NAME}.${END:-db}"
    assert load(text, HOME="/home/me") == Settings(database_url="sqlite:////home/me/cards.db")


@pytest.mark.parametrize(
    ("text", "environment"),
    [
        ("DATABASE_URL=${UNSET}", {}),
        ("DATABASE_URL=${UNSET}", {"UNSET": ""}),
        ("FOLDER=${UNSET}\nDATABASE_URL=sqlite:///${FOLDER}/cards.db", {}),
        ("HEALTH_PORT=${UNSET}", {}),
        ("", {"DATABASE_URL": "sqlite:///${UNSET}/cards.db", "UNSET": "/app"}),
        ("", {"COMMAND_PREFIX": "${UNSET}"}),
    ],
)
def test_a_variable_that_is_not_filled_in_is_refused(load, text, environment):
    with pytest.raises(SetupError, match=r"holds \$\{UNSET\}"):
        load(text, **environment)


@pytest.mark.parametrize("folder", ["${HOME", "$HOME", "%APPDATA%"])
def test_so_is_one_written_another_way(load, folder):
    with pytest.raises(SetupError, match="variable that cannot be filled in"):
        load(f"DATABASE_URL=sqlite:///{folder}/cards.db", HOME="/home/me")


@pytest.mark.parametrize(
    ("name", "in_file", "place"),
    [
        ("a.db # scores", False, "a.db"),
        ("${X}.db", True, "b.db"),
        ("${X}.db", False, "data/cardbot.db"),
    ],
)
def test_a_database_with_the_literal_name_is_to_be_moved(
    load, tmp_path, monkeypatch, name, in_file, place
):
    monkeypatch.chdir(tmp_path)
    Path(name).touch()
    url = f"sqlite:///{name}"
    with pytest.raises(SetupError) as caught:
        load(f"DATABASE_URL={url}", X="b") if in_file else load("", DATABASE_URL=url, X="b")
    assert f"{tmp_path / name}. Move it to {tmp_path / place}," in str(caught.value)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("cards.db ; my db", "cards.db ; my db"),
        ("cards.db#mine", "cards.db#mine"),
        ("cards.db // mine", "cards.db // mine"),
        ("cards.db\u200b", "cards.db<U+200B>"),
        ("\u200bdata/cards.db", "<U+200B>data/cards.db"),
        ("cards.dbLOG_LEVEL=DEBUG", "cards.dbLOG_LEVEL=DEBUG"),
        (f"cards.dbDISCORD_TOKEN={TOKEN}", "cards.dbDISCORD_TOKEN=..."),
    ],
)
def test_a_database_name_with_stray_text_is_shown_as_it_was_read(load, name, shown):
    with pytest.raises(SetupError, match=re.escape(f'read as "{shown}"')):
        load(f"DATABASE_URL=sqlite:///{name}")


def test_a_folder_that_exists_may_have_any_name(load, tmp_path):
    (tmp_path / "a=b").mkdir()
    url = f"sqlite:///{tmp_path}/a=b/mes cartes é.db"
    assert load(f"DATABASE_URL={url}").database_url == url


@pytest.mark.parametrize("pasted", ["{}", "<{}>", '"{}" # mine', "{}#game=holdem"])
def test_the_verify_page_as_its_address_gets_pasted(load, pasted):
    address = "https://Ann.github.io/cards/verify.html"
    assert load(f"VERIFY_URL={pasted.format(address)}").verify_url == address
