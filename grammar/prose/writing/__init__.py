"""From facts to a message in the structured language."""
