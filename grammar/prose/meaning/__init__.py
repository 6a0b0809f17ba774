"""From one candidate reading to a problem that can be solved."""
