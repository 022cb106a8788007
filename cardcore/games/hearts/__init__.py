"""Hearts: take as few hearts as you can, and not the queen of spades."""
