"""The three versions of a level, for a class of mixed ability."""

TIERS = ("support", "core", "stretch")
SHAPES = dict(zip(TIERS, ("circle", "triangle", "square"), strict=True))  # all that a child sees of a tier
