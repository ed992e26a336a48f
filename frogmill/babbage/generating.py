"""Graded rounds."""
