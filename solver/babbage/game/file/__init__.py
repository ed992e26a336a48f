"""The game file, read and written."""
