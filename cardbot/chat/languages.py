"""Whose language a message is in. Every choice is held in memory, so none costs a query."""

from cardbot.chat.personal import PersonalSettings
from cardbot.wording.languages import Languages

_MOST_REMEMBERED = 10_000


class LanguageChoices:
    def __init__(self, known: Languages, default: str, personal: PersonalSettings) -> None:
        self.known = known
        self._default, self._personal = default, personal
        self._servers: dict[int, str] = {}
        self._in_discord: dict[int, str] = {}  # by user, the last seen last

    def of_server(self, guild_id: int | None) -> str:
        """For what is shared, such as a table."""
        return self._first_known(self._servers.get(guild_id or 0))

    def of_person(self, user_id: int, guild_id: int | None, *, private: bool = False) -> str:
        """For what is meant for one person. Only they have a say in what they alone see."""
        in_discord = self._in_discord.get(user_id) if private or guild_id is None else None
        own = self._personal.of(user_id).language
        return self._first_known(own, in_discord, self.of_server(guild_id))

    def set_server(self, server_id: int, code: str | None) -> None:
        """`None` goes back to the host's language."""
        if code:
            self._servers[server_id] = code
        else:
            self._servers.pop(server_id, None)

    def saw(self, user_id: int, locale: str) -> None:
        """Note a person's Discord language, which only an interaction tells."""
        self.forget(user_id)
        if code := self.known.with_code(locale):
            self._in_discord[user_id] = code
        if len(self._in_discord) > _MOST_REMEMBERED:
            del self._in_discord[next(iter(self._in_discord))]

    def forget(self, user_id: int) -> None:
        self._in_discord.pop(user_id, None)

    def _first_known(self, *codes: str | None) -> str:
        """A stored choice can outlast its catalogue."""
        return next((code for code in codes if code and code in self.known.codes), self._default)
