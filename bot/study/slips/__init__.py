"""The usual wrong answers. A kind of question may have a module of its name here, with `slips`."""

from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import NamedTuple

from engine.errors import Impossible
from engine.numbers import Chance
from grammar.kinds import kind_of

TITLES = {
    "inverse": "the conditional read backwards",
    "joint": "a product that was never divided",
    "prior-only": "the prior, with the evidence left out",
    "difference": "one rate minus the other",
    "specificity": "the specificity",
    "equal-priors": "the answer with the base rate left out",
    "evidence-only": "the chance of the evidence",
    "one-clue": "the answer from only part of the evidence",
    "prosecutor": "the prosecutor's fallacy",
    "match-probability": "the random match probability",
    "odds-as-chance": "odds taken for a probability",
    "no-lab-error": "the answer with lab error left out",
    "unweighted": "a plain average, with the weights left out",
    "conditional": "“given” in place of “and”",
    "independence": "the answer for independent events",
    "added": "chances added where they overlap",
    "both": "“and” in place of “or”",
    "table-prior": "the answer at the study's own prevalence",
    "one-trial": "the chance in one trial",
    "every-trial": "“every time” in place of “at least once”",
    "one-order": "one order of results, with the others left out",
    "boundary": "a count that is off by one",
    "equal-totals": "the answer if all totals were equally likely",
    "replacement": "a mix-up over putting draws back",
    "my-birthday": "a match with one given birthday",
    "gambler": "the gambler's fallacy",
    "raw-rate": "the rate so far, taken at face value",
    "both-tails": "two tails in place of one",
    "opposite": "the chance of the opposite",
}
"""What each slip is called, by its name in `verdict`. A title follows the words "looks like"."""


class Slip(NamedTuple):
    name: str
    value: Chance
    """The answer that it leads to."""
    why: str
    """What that number really is, and the step that was missed."""


def slips_of(question: object) -> list[Slip]:
    """In order of precedence."""
    found: list[Slip] = []
    if module := _module_for(question):
        with suppress(Impossible):  # A slip may divide by nothing where the question does not.
            found.extend(module.slips(question))
    return [slip for slip in found if slip.value.is_defined and not min(slip.value) < 0]


def asked(question: object) -> str:
    """What a message with no question in it is taken to ask, where its kind has a default."""
    module = _module_for(question)
    return str(module.asked(question)) if module and hasattr(module, "asked") else ""


def opposite(answer: Chance) -> Slip:
    why = "That is the chance that it does not happen. The missing step is to take it from 100%."
    return Slip("opposite", answer.opposite, why)


def _module_for(question: object) -> ModuleType | None:
    name = f"{__name__}.{kind_of(question)}"
    return import_module(name) if find_spec(name) else None
