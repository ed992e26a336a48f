"""Sets of cells and their images, for all the Python outside the kernels."""
