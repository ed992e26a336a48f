"""Round files, IDs, written chains and side conditions. The rules' own classes read a single tile or number."""
