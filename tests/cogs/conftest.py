from tests.fixtures import chat, database_url, empty_database  # noqa: F401
