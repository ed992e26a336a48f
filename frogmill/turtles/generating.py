"""Graded boards."""
