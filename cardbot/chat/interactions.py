"""A slash command or a click, answered through its interaction."""

import discord

from cardbot.chat.channels import changes, contents
from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request, Surroundings


class InteractionRequest(Request):
    def __init__(self, surroundings: Surroundings, interaction: discord.Interaction) -> None:
        super().__init__(
            surroundings, interaction.user.id, interaction.channel_id or 0, interaction.guild_id
        )
        self.interaction = self._interaction = interaction
        self.message_id = interaction.message.id if interaction.message else 0

    @property
    def bot_is_here(self) -> bool:
        interaction = self._interaction
        if self.guild_id is None:
            return interaction.context.dm_channel
        if interaction.is_user_integration():
            return interaction.is_guild_integration()
        return interaction.is_guild_integration() or bool(
            interaction.client.get_guild(self.guild_id)
        )

    @property
    def can_reply(self) -> bool:
        return True

    @property
    def manages_server(self) -> bool:
        guild = self._interaction.guild
        owner = guild is not None and guild.owner_id == self.user_id
        return owner or self._interaction.permissions.manage_guild

    def example(self, command: str) -> str:
        slash = self._surroundings.as_slash(command)
        return f"`/{slash}`" if slash else super().example(command)

    async def send(self, reply: Reply) -> int:
        interaction, sent = self._interaction, await contents(reply, self._with_picture)
        if interaction.response.is_done():
            return (await interaction.followup.send(**sent, ephemeral=reply.private, wait=True)).id
        response = await interaction.response.send_message(**sent, ephemeral=reply.private)
        return response.message_id or (await interaction.original_response()).id

    async def replace(self, message_id: int, reply: Reply, *, keep_picture: bool = False) -> None:
        edited = await changes(reply, self._with_picture, keep_picture=keep_picture)
        await self._interaction.response.edit_message(**edited)

    async def remove_controls(self) -> None:
        await self._interaction.response.edit_message(view=None)

    @property
    def _with_picture(self) -> bool:
        allowed = self.guild_id is None or self._interaction.app_permissions.attach_files
        return self._surroundings.pictures and allowed
