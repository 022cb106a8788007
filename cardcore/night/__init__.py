"""A card night: rounds of one game, at tables that are drawn afresh, for points."""
