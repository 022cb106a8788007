"""The process: starting, stopping, logging, health, and telling Discord about the commands."""
