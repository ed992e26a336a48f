"""Printable packs."""
