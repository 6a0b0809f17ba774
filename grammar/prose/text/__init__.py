"""From characters to sentences of tagged tokens."""
