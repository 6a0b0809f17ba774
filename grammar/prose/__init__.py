"""Read a word problem into the structured language, or say which words stand in the way.

text/     characters to sentences of tagged words and numbers
syntax/   sentences to claims: a number, the words for its event and those for its conditions
meaning/  claims to facts, by matching the wordings of each event
writing/  facts to a structured message
words/    the vocabulary, as data
"""

from grammar.prose.reading import Reading, read

__all__ = ["Reading", "read"]
