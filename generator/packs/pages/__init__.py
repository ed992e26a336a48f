"""What goes on each page of a pack. `order` puts the parts together."""
