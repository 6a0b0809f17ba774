"""Read a word problem into the structured language, or say which words stand in the way.

text/      characters to sentences of tagged words and numbers
stock/     stock problems, retold in sentences that state what they leave to convention
syntax/    sentences to claims, each with the ways to part it into an event and its conditions
matching/  claims to facts: a search for the least strained ways to match words to events
meaning/   one such reading to a problem, with its priors, what was observed, and its answer
doubts/    reasons not to trust a reading, though it has an answer
choice.py  the reading to answer by, if there is a clear one
gaps.py    failing that, what a yes or a no would finish
puzzles/   well-known puzzles, whose table follows from the situation
writing/   facts to a structured message
words/     the vocabulary and the strains, as data
"""

from grammar.prose.reading import Reading, reading_of

__all__ = ["Reading", "reading_of"]
