"""What a host may set, and how it is read."""
