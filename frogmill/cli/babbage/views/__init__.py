"""Lovelace & Babbage drawn for the terminal."""
