"""Speed goals, measured. Each module named in `__main__` has `rows()`."""
