"""The vector artwork. The booklet, `turtles draw` and the browser all draw from here."""
