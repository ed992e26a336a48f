"""Rounds and chains as text, and rounds as puzzle IDs."""
