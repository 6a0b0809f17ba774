"""Read a word problem into the structured language, or say which words stand in the way.

text/     characters to sentences of tagged words and numbers
syntax/   sentences to claims: a number, the words for its event and those for its conditions
meaning/  claims to facts, by matching the wordings of each event
overlap/  claims to facts again, by the words that they share, if they fill a Bayes table
writing/  facts to a structured message
words/    the vocabulary, as data
"""

from grammar.prose.reading import Reading, readings

__all__ = ["Reading", "readings"]
