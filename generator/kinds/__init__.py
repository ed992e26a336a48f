"""The kinds of printed puzzle. `base.py` says what a kind must do, and `registry.py` lists them."""
