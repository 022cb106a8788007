from tests.fixtures import chat, database_url  # noqa: F401
