"""Robot Turtles: read, solve, check, run, draw and generate boards."""

from frogmill.turtles.drawing import *  # noqa: F403
from frogmill.turtles.generating import *  # noqa: F403
from frogmill.turtles.single import *  # noqa: F403
from frogmill.turtles.table import *  # noqa: F403
