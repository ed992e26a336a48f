"""Searching for a better board than a given one, within one box."""
