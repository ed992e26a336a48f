"""The public names for making layouts that are fair to each player."""

from generator.table.fair import FairLayout, Seat
from generator.table.generating import generate_layouts

__all__ = ["FairLayout", "Seat", "generate_layouts"]
