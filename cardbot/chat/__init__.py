"""What a player asked for, and the reply that they get."""
