"""What a deck can be made of."""
