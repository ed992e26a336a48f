"""Lovelace & Babbage: solve, check and generate rounds, and score, plan and play games."""

from frogmill.babbage.games import *  # noqa: F403
from frogmill.babbage.generating import *  # noqa: F403
from frogmill.babbage.rounds import *  # noqa: F403
