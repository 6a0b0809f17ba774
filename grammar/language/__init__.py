"""The language's definition. A section is a `.lark` file, and a module that builds its values."""

# In this order, each section may claim a message for one of its kinds of question.
SECTIONS = (
    "message",
    "numbers",
    "tallies",
    "contingency",
    "spread",
    "chance",
    "notation",
    "bayes",
    "tables",
)
