"""Waiting for Discord's rate limits, so that they never refuse a reply."""
