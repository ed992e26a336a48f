"""Packs: choosing their puzzles, storing them in a manifest, and proving each answer again before it is printed."""
