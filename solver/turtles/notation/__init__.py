"""Boards, programs and decks as text, and boards as puzzle IDs."""
