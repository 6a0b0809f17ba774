"""Guess first, then learn from the slip: marking, problems, practice, lessons and quiz rounds."""
