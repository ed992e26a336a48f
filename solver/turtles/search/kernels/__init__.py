"""The compiled searches. They allocate nothing, and stop when their `Tally` says so.

A *set of cells* is a 64-bit integer with bit `8 * row + column` for each. A *set of poses* is four of those, one for
each heading. All integers are signed, because numba turns a mix of signed and unsigned into floats.
"""
