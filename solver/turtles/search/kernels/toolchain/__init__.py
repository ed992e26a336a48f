"""From the kernels' Python to code that runs.

The kernels import only `marks`. `compiler` turns them into one object file for any target, and alone imports numba.
`loader` keeps that file and links it into this process, or has `interpreter` run the Python as it is.
`wasm` links them in a browser.
"""
