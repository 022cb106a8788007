"""What the cogs share. Private: the public interface is `cardcore` and the command line."""
