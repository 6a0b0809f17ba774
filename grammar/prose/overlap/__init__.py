"""A second reader, which needs little grammar: it pairs phrases by the words that they share."""
