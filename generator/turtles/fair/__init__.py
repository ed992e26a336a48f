"""Fair layouts for two to four players."""
