"""Speed goals, measured. A module here with `rows()` adds its rows to the report."""
