"""The deal, the players' actions, scoring, and the referee of a whole game."""
