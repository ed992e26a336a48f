"""Builds `site/`: the page with the whole engine beside it, as static files. It is not installed with frogmill."""
