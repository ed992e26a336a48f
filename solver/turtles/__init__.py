"""Robot Turtles: boards, programs, the referee and the searches."""
