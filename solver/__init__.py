"""Rules, referees and exact searches for both games. Nothing here prints."""
