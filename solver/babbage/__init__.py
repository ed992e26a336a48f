"""Lovelace & Babbage: tiles, rounds, the referee and the searches."""
