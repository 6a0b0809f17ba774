"""The language's definition.

A section is a `.lark` file and a module of the same name. Each method of the module's `Rules`
builds the value of the rule that it is named after, from that rule's parts.
"""

# In this order, each section may claim a message for one of its kinds of question.
SECTIONS = (
    "message",
    "numbers",
    "tallies",
    "contingency",
    "spread",
    "chance",
    "notation",
    "bayes.measures",
    "bayes.spoken",
    "bayes.results",
    "bayes.hypotheses",
    "everyday.idioms",
    "everyday.cues",
    "tables",
)
