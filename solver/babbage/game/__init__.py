"""Whole games: the deal, the referee, the game file, and the players that frogmill can be."""
