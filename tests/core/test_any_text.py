"""No text at all raises an error, and whatever is answered reads back to the same answer."""

import os
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.commands.help import examples
from grammar.parser import VOCABULARY
from tests.asking import ask

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "600"))
SEED = int(os.environ.get("FUZZ_SEED", "0"))
EXAMPLES = list(examples())
NUMBERS = ["0", "1", "0%", "100%", "1e-1000", "1e1000", "-1", "1/0", "2", "0.5", "1,5", "10^9", "7"]


def mutated(random):
    pieces = [piece.text for piece in VOCABULARY.pieces(random.choice(EXAMPLES))]
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(pieces) + 1)
        numbers = [n for n, piece in enumerate(pieces) if piece[:1].isdigit()]
        match random.randrange(6):
            case 0:
                del pieces[at : at + random.randint(1, 5)]
            case 1:
                pieces.insert(at, random.choice(VOCABULARY.spellings))
            case 2:
                pieces += [",", random.choice(VOCABULARY.spellings), random.choice(["", *NUMBERS])]
            case 3:
                other = [piece.text for piece in VOCABULARY.pieces(random.choice(EXAMPLES))]
                pieces[at:at] = other[random.randrange(len(other)) :][:6]
            case _ if numbers:
                pieces[random.choice(numbers)] = random.choice(NUMBERS).rstrip("%")
    return " ".join(pieces)


def follow_up(random):
    clause = random.choice(mutated(random).replace(";", ",").split(","))
    return random.choice([clause, clause, "why", "again", "negative", "undo", *NUMBERS[:4]])


def test_mutated_questions_and_follow_ups():
    random = Random(SEED)
    for _ in range(ROUNDS):
        messages = [mutated(random), *[follow_up(random) for _ in range(random.randrange(3))]]
        reply = ask(*messages)
        if reply["reading"] and reply["status"] in ("answered", "bounded"):
            again = ask(reply["reading"])
            assert [again["value"], again["bounds"]] == [reply["value"], reply["bounds"]], messages


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(st.text(st.characters(), max_size=60))
def test_any_characters(text):
    assert ask(text)["text"]
    assert ask(f"prior 1%, LR 2, {text}")["text"]


def test_a_total_far_past_the_dice():
    assert ask("P(2d6 >= 1e1000)", "why")["exact"] == "0"
    assert ask("P(2d6 < 1e1000)")["exact"] == "1"


def test_a_bare_word_beside_facts_is_no_event():
    reply = ask("P(A) = 0.5, P(B) = 0.3, P(A and B) = 0.2, neither?")
    assert reply["status"] == "unclear"
    assert ask(reply["suggestion"])["exact"] == "2/5"
