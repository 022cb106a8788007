"""Deadlines, and the outages that put them off."""
