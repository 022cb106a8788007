from tests.fixtures import chat, empty_engine, manager, shared_engine  # noqa: F401
