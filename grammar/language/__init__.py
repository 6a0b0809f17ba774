"""The language's definition. Each section is a `.lark` file, and a module that builds its values."""

from pathlib import Path

# In this order, each section may claim a message for one of its kinds of question.
SECTIONS = ("message", "numbers", "tables", "chance", "notation", "bayes")
SECTIONS = tuple(s for s in SECTIONS if (Path(__file__).parent / f"{s}.lark").exists())  # type: ignore[assignment]
