"""Everything that ends up on paper or in a picture: artwork, fonts and page templates."""
