"""Limits that keep one message from stalling a workspace, checked before the work starts."""

from typing import NamedTuple

from grammar.problems import Refused


class Limit(NamedTuple):
    most: int
    unit: str

    def check(self, amount: int) -> None:
        if amount > self.most:
            raise Refused(f"That is past my limit of {self.most:,} {self.unit}.")


CHARACTERS = Limit(12_000, "characters in a message")
EXPONENT = Limit(1_000, "for an exponent")
DIGITS = Limit(2_000, "digits in a number")
NESTING = Limit(100, "levels of brackets and negations")
NAME_LENGTH = Limit(100, "characters in a name")
CLAUSES = Limit(500, "clauses in a message")
RANGES = Limit(6, "ranges in a question")
QUESTIONS = Limit(10, "questions in a message")
REPEATS = Limit(10**9, "repeats of a clue")
HYPOTHESES = Limit(100, "hypotheses")
SENTENCE = Limit(150, "words in a sentence of a word problem")
FIGURES = Limit(60, "numbers in a word problem")
CLUES = Limit(100, "clues")
EVENTS = Limit(8, "events in P(...) facts")
COMBINATIONS = Limit(20, "combinations of events in a count such as “exactly two”")
FACT_DIGITS = Limit(4_000, "digits in all the numbers of P(...) facts")
DIGITS_AMONG_MANY = Limit(30, "digits in a number, among four or more events")
POPULATION = Limit(10**18, "for a population")
FILE_SIZE = Limit(50, "MB for a table's file")
UNPACKED = Limit(500, "MB for an unpacked workbook")
PASTED = Limit(100_000, "characters of pasted cells")
TABLE_COLUMNS = Limit(1_000, "columns in a table")
TABLE_CELLS = Limit(30_000_000, "cells in a table, empty ones included")
TABLE_COUNT = Limit(10**15, "for the sum of a column of counts")
COMPARISONS = Limit(100, "comparisons in a question about a table")
TABLE_CLUES = Limit(20, "clues in a question about a table")
BREAKDOWN = Limit(100, "different values in the column after “by”")
TABLE_LUMPS = Limit(200_000, "different combinations of cells in one question")
TABLE_GROUPS = Limit(10_000, "kinds of row that one question tells apart")
TRIALS = Limit(10**7, "trials")
CONDITIONS = Limit(10, "comparisons in a question about chance")
DICE = Limit(100, "dice")
SIDES = Limit(1_000, "sides on a die")
MIXED_SIDES = Limit(10_000, "sides in all, on dice of different sizes")
DRAWS = Limit(1_000, "draws")
KINDS = Limit(100, "kinds in a bag")
BAG = Limit(10**9, "of a kind in a bag")
HANDS = Limit(10_000, "mixes of the kinds asked about")
PEOPLE = Limit(10**7, "people")
DAYS = Limit(10**18, "days")
BETA_WEIGHT = Limit(10**7, "for a beta prior's numbers")
Z_SCORE = Limit(10**6, "standard deviations from the mean")
VALUES = Limit(1_000, "numbers in a list")
CELL = Limit(10**12, "in a cell of a 2×2 table")
