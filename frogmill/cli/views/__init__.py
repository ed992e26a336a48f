"""Answers drawn for the terminal."""
