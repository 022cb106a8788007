"""Declaring a command, finding it in a message, reading its words, and letting it in."""
