from tests.fixtures import chat, empty_engine, shared_engine  # noqa: F401
