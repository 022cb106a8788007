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
        assert client.user and client.application_id
        flags = client.application_flags
        granted = flags.gateway_message_content or flags.gateway_message_content_limited
        return Application(client.application_id, client.user.name, granted)
