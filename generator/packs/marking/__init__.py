"""Marking a class: `spreadsheet.py` reads and writes its rows, `marks.py` marks them, and `hard.py` sums them up."""
