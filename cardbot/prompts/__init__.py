"""Questions to players, kept as records rather than as waiting tasks."""
