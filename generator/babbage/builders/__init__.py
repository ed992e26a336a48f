"""Building rounds that are likely to meet a grade. Nothing here is a proof."""
