"""The names of outcomes, however they were typed."""

import re

from engine.draws import RANKS, SUITS

FACES = ("one", *RANKS[1:10])
CARDS = {"ace", "jack", "queen", "king", "face", *SUITS}
COLOURS = {"red", "black", "blue", "green", "white", "yellow", "orange", "purple", "brown", "pink"}
PARITIES = ("even", "odd")
ROLLED = {"six", "double", "snake"}
RATES = {"rate", "p", "theta", "θ", "bias", "proportion"}
EVEN_CHANCES = {"head", "tail", "boy", "girl"}
DICE = re.compile(r"\b[0-9]*d[0-9]+\b")

_PAIRS = {"head": "tail", "boy": "girl", "success": "failure", "win": "loss", "right": "wrong"}
OPPOSITES = _PAIRS | {second: first for first, second in _PAIRS.items()}
SETBACKS = {"failure", "fail", "loss", "lose", "miss", "wrong"}
"""A bare chance could be that of one of these, or of its opposite."""

_SYNONYMS = {
    **{str(number): face for number, face in enumerate(FACES, 1)},
    **dict.fromkeys(["successful", "succeed"], "success"),
    "colour": "color",
    "correct": "right",
    "boxcar": "double six",
    "fail": "failure",
}
_LITTLE_WORDS = (
    "a an the of is are be being them they it get getting drawn draw drawing pick ball marble card "
    "flip toss roll rolling trial time come up land number there will on that another again"
)
_PADDING = frozenset(_LITTLE_WORDS.split())
_COUNTABLE = {*OPPOSITES, *FACES, *RANKS, *SUITS, "double", "face card"} - {"right", "wrong"}


def core(name: str) -> str:
    """The form in which "the Sixes", "6s" and "a six" are the same."""
    stems = [_singular(word) for word in re.sub(r"'s\b", "", name.lower()).split()]
    return " ".join([_SYNONYMS.get(stem, stem) for stem in stems if stem not in _PADDING])


def plural(name: str, is_one: bool = False) -> str:
    """Names of the user's own stay as they were typed."""
    if is_one or name.removeprefix("double ") not in _COUNTABLE:
        return name
    return f"{name}es" if name.endswith(("s", "x")) else f"{name}s"


def singly(name: str) -> str:
    """How one try comes out: "heads", "a six"."""
    if name in ("head", "tail", "snake eyes"):
        return plural(name)
    if name in PARITIES:
        return f"an {name} number"
    if name.partition(" of ")[2].removesuffix("s") in SUITS:
        return f"the {name}"
    if name.removeprefix("double ") in _COUNTABLE:
        return f"{'an' if name in ('ace', 'eight') else 'a'} {name}"
    return f"“{name}”"


def outcome(name: str) -> str:
    """Its usual name if it has one, and else as it was typed."""
    return core(name) if core(name) in _COUNTABLE or not core(name) else name


def _singular(word: str) -> str:
    if word.endswith(("xes", "sses", "ches", "shes")):
        return word[:-2]
    return word if word.endswith("ss") or word in ("is", "bias") else word.removesuffix("s")
