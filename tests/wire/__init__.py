"""A Discord on loopback, for what only a real process shows: start-up, signals, races, cost."""
