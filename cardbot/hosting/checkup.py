"""`cardbot check`: a report on the set-up, which creates nothing and stays off the gateway."""

from pathlib import Path

from cardbot.chat.channels import REQUEST_ERRORS
from cardbot.config.settings import Settings, no_token
from cardbot.errors import SetupError, StoreUnavailableError
from cardbot.hosting.login import fetch_application
from cardbot.storage.opening import examine_database


async def check(settings: Settings) -> None:
    """Print a line for each part. Raise `SetupError` at the end if the bot could not start."""
    print(f"Settings: ok, with the prefix {settings.command_prefix}")
    for note in settings.notes:
        print(f"Note: {note}")
    results = [_check_database(settings.database_url), await _check_discord(settings.discord_token)]
    if not all(results):
        raise SetupError("The bot cannot start until that is put right.")


def _check_database(url: str) -> bool:
    try:
        print(f"Database: {examine_database(url)}")
    except (SetupError, StoreUnavailableError) as error:
        print(f"Database: {error}")
        return False
    return True


async def _check_discord(token: str | None) -> bool:
    if token is None:
        problem = no_token(Path.cwd())
    else:
        try:
            application = await fetch_application(token)
        except SetupError as error:
            problem = str(error)
        except REQUEST_ERRORS as error:
            problem = f"Could not reach Discord ({error}). Check this machine's network."
        else:
            print(f"Token: ok, for {application.bot_name}")
            granted = "ok, Message Content is on"
            print(
                f"Intent: {granted if application.message_content else application.intent_advice}"
            )
            print(f"Install: {application.install_advice or 'ok'}")
            print(f"Invite link: {application.invite_link}")
            return True
    print(f"Token: {problem}\nIntent: not known without a working token")
    return False
