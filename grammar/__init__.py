"""Text to a question, and a question to its reading."""
