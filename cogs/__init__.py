"""One discord.py extension per family of commands. Private, like `cardbot`."""
