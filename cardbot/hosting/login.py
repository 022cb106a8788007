"""What the bot can learn from Discord before it joins the gateway."""

from dataclasses import dataclass

import discord

from cardbot.chat import permissions
from cardbot.errors import SetupError

REFUSED_TOKEN = (
    "Discord refused the DISCORD_TOKEN. Open your application at "
    "https://discord.com/developers/applications, press Reset Token on its Bot page, and use "
    "the new one. (The client secret and the public key are not the token.)"
)


@dataclass(frozen=True)
class Application:
    id: int
    bot_name: str
    message_content: bool
    install_advice: str | None
    """What to change so that adding the application to a server adds the bot too."""

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.id, permissions=permissions.INVITE)

    @property
    def intent_advice(self) -> str:
        return (
            "The Message Content intent is off, so in servers the bot sees only mentions and "
            "slash commands. To use the prefix, turn on Message Content Intent at "
            f"https://discord.com/developers/applications/{self.id}/bot and restart."
        )


async def fetch_application(token: str) -> Application:
    """Try the token. A client's intents are fixed when it is made, so this uses its own."""
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        try:
            await client.login(token)
        except discord.LoginFailure:
            raise SetupError(REFUSED_TOKEN) from None
        assert client.user and client.application
        flags = client.application_flags
        granted = flags.gateway_message_content or flags.gateway_message_content_limited
        advice = _install_advice(client.application)
        return Application(client.application.id, client.user.name, granted, advice)


def _install_advice(application: discord.AppInfo) -> str | None:
    page = f"https://discord.com/developers/applications/{application.id}/installation"
    guild = application.guild_integration_config
    if guild is None and application.user_integration_config:
        return f"Guild Install is off, so no server can add the bot. Tick it at {page} and restart."
    defaults = (guild and guild.oauth2_install_params) or application.install_params
    if defaults and "bot" not in defaults.scopes and not application.custom_install_url:
        return (
            "Discord's Add App button adds the slash commands without the bot, so typed commands "
            "do not work in a server that uses it. Add the bot scope to Guild Install, under "
            f"Default Install Settings at {page}"
        )
    return None
