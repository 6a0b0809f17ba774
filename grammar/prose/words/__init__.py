"""The reader's vocabulary, loaded from the files beside this one."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal

from Stemmer import Stemmer  # type: ignore[import-not-found]

Form = Literal["base", "s", "ed", "ing"]


def _load(name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / f"{name}.toml").read_text("utf-8"))


_KINDS, _VERBS, _SENSES = _load("kinds"), _load("verbs"), _load("senses") | _load("stock")
_IRREGULAR = {
    form: base
    for base, *forms in (entry.split("/") for entry in " ".join(_VERBS.values()).split())
    for form in forms
}
_REMEMBERED = 2048
_MEN = re.compile(r"(?<=\w\w)(?<!speci)(?<!regi)(?<!abdo)men$")
_DOER = re.compile(r"(?<=\w{3})(?:er|li|i|e)+$")


@lru_cache(_REMEMBERED)
def stem(word: str) -> str:
    """What the forms of one word share: `dies`, `died` and `dying`."""
    word = _IRREGULAR.get(word) or _MEN.sub("man", word).replace("elves", "elf")
    return str(Stemmer("english", 0).stemWord(word))


@lru_cache(_REMEMBERED)
def root(word: str) -> str:
    """What a family of words shares: `smokes` and `smoker`, `recovers` and `recovery`."""
    return _DOER.sub("", stem(word))


def _forms(verb: str) -> Iterator[tuple[str, Form]]:
    """A verb's forms, and a few misspellings of them, which do no harm."""
    soft = re.sub(r"(?<=[^aeiou])y$", "i", verb)
    trunks = (verb.removesuffix("e"), soft, verb + verb[-1], re.sub("ie$", "y", verb))
    yield from ((form, "ed") for form, base in _IRREGULAR.items() if base == verb)
    yield from ((trunk + "ed", "ed") for trunk in trunks)
    yield from ((trunk + "ing", "ing") for trunk in trunks)
    yield from ((verb + "s", "s"), (soft + "es", "s"), (verb, "base"))


def _spellings(entry: str) -> list[tuple[str, ...]]:
    first, *rest = entry.split("_")
    firsts = [form for form, _ in _forms(first[:-1])] if first.endswith("*") else [first]
    return [(word, *rest) for word in firsts]


def _kin(lines: list[str]) -> dict[str, dict[int, bool]]:
    """For each stem, the lines that it is in, and whether it stands before the `/` there."""
    places: dict[str, dict[int, bool]] = {}
    for number, line in enumerate(lines):
        same, _, opposite = map(_stems, line.partition("/"))
        for word in same | opposite:
            places.setdefault(word, {})[number] = word in same
    return places


def _stems(text: str) -> frozenset[str]:
    return frozenset(stem(word.partition("/")[0]) for word in text.split())


def _roots(text: str) -> frozenset[str]:
    return frozenset(map(root, text.split()))


def _phrases(text: str) -> frozenset[str]:
    return frozenset(phrase.replace("_", " ") for phrase in text.split())


def _families(lines: list[str]) -> dict[str, tuple[str, bool]]:
    """For each word's root: its family's root, and whether it means the opposite."""
    return {
        root(word): (root(line.split()[0]), bool(side))
        for line in lines
        for side, words in enumerate(line.split("/"))
        for word in words.split()
    }


KINDS = {
    phrase: kind
    for kind, entries in _KINDS.items()
    for entry in entries.split()
    for phrase in _spellings(entry)
}
RESPELT = {
    phrase: word
    for word, entries in _load("respellings").items()
    for entry in entries.split()
    for phrase in _spellings(entry)
}
PHRASE_LENGTHS = {phrase[0]: len(phrase) for phrase in sorted([*KINDS, *RESPELT], key=len)}
"""The most words in a phrase that starts with this one."""
VERB_FORMS = {
    word: form
    for verb in re.findall(r"(\w+)\*", " ".join(_KINDS.values()).replace("_", " "))
    + re.findall(r"(?<![/\w])\w+", " ".join(_VERBS.values()))
    for word, form in _forms(verb)
}

LIMIT: dict[str, int] = _load("limits")
STRAIN: dict[str, int] = _load("strains")

LIGHT = _stems(_SENSES["anyone"] + _SENSES["everyone"] + _SENSES["light"]) | _stems(_VERBS["light"])
NOUNS = _stems(_VERBS["nouns"])
MIDDLES = _stems(_SENSES["middles"])
ALIKE = _phrases(_SENSES["alike"])
OCCASIONS = _stems(_SENSES["occasions"])
MINDING = _stems(_SENSES["minding"])
UNEVEN = _phrases(_SENSES["uneven"])
ATTITUDES = _roots(_SENSES["attitudes"])
CHARGED = _roots(_SENSES["charged"])
FINDINGS = _stems(_SENSES["findings"])
ESSAYS = _phrases(_SENSES["essays"])
READINGS = _stems(_SENSES["readings"])
RUBRIC = _phrases(_SENSES["rubric"])
HEADINGS = _stems(_SENSES["headings"])
ORDERS = _phrases(_SENSES["orders"])
OF_FORM = _stems(_SENSES["of_form"])
RATHER = _phrases(_SENSES["rather"])
FLAWS = _stems(_SENSES["flaws"])
SORTING = _stems(_SENSES["sorting"])
LOWERED = _phrases(_SENSES["lowered"])
GRADES = _stems(_SENSES["grades"])
RAISED = _stems(_SENSES["raised"])
NARROWING = _roots(_SENSES["narrowing"]) | ATTITUDES
AGAIN = _stems(_SENSES["again"])
REPEATING = _stems(_SENSES["repeating"]) | AGAIN
UNREADABLE = _phrases(_SENSES["unreadable"])
UNITS = _stems(_SENSES["units"])
CONTAINERS = _stems(_SENSES["containers"])
URNS = CONTAINERS - _stems("coin die dice")
INTRODUCING = _stems(_SENSES["introducing"])
SOURCES = _stems(_SENSES["sources"])
GUILT = _stems(_SENSES["guilt"])
TRACING = _stems(_SENSES["tracing"])
SOMEONE_ELSE = _stems(_SENSES["someone_else"])
NORMAL = _stems(_SENSES["normal"] + _SENSES["wholesome"])
WHOLESOME = _stems(_SENSES["wholesome"])
UNWANTED = _roots(_SENSES["unwanted"])
TESTED = _stems(_SENSES["tested"])
NOT_PREFIXED = _stems(_SENSES["not_prefixed"])
BYSTANDERS = _roots(_SENSES["bystanders"])
AFFLICTED = _roots(_SENSES["afflicted"])
CAUSING = _stems(_SENSES["causing"])
AILMENTS = _stems(_SENSES["ailments"])
INSTRUMENTS = _stems(_SENSES["instruments"])
SEEKING = _stems(_SENSES["seeking"]) | INSTRUMENTS
OF_CONDITIONS = _phrases(_SENSES["of_conditions"])
SURE = _phrases(_SENSES["sure"])
MUSING = _phrases(_SENSES["musing"])
TRIALS = _stems(_SENSES["trials"])
BEFORE_TRIALS = _phrases(_SENSES["before_trials"])
LINKED = _phrases(_SENSES["linked"])
CONDEMNING = _stems(_SENSES["condemning"])
CLEARING = _stems(_SENSES["clearing"])
EXAMINATIONS = _stems(_SENSES["examinations"])
SIDES = _stems(_SENSES["sides"])
PLACES = _roots(_SENSES["places"])
ANEW = _phrases(_SENSES["anew"])
STATES = _phrases(_SENSES["states"])
SOLITARY = _stems(_SENSES["solitary"])
LEAVING_BE = _stems(_SENSES["leaving_be"])
HAVING = _stems(_SENSES["having"])
FRAMING = _stems(_SENSES["framing"])
SEEING = _stems(_SENSES["seeing"])
CHANGING = _stems(_SENSES["changing"])
ALTERING = _stems(_SENSES["altering"])
SINCE = _phrases(_SENSES["since"])
REVISING = _stems(_SENSES["revising"])
FIGURES = _phrases(_SENSES["figures"])
VAGUE = _phrases(_SENSES["vague"])
ORDINALS = tuple(_SENSES["ordinals"].split())
FORMING = _stems(_SENSES["forming"])
POOLING = _stems(_SENSES["pooling"])
TURNING = _phrases(_SENSES["turning"])
PICKING = _stems(_SENSES["picking"])
DRAWING = _stems(_SENSES["drawing"])
RAISING = _phrases(_SENSES["raising"])
FREQUENT = _phrases(_SENSES["frequent"])
HANDLING = _stems(_SENSES["handling"]) | DRAWING
RINGING = _stems(_SENSES["ringing"])
AVERTING = _phrases(_SENSES["averting"])
PARTICLES = _phrases(_SENSES["particles"])
PHRASAL = _stems(_SENSES["phrasal"])
_WITNESSING = FRAMING - ATTITUDES
AFFIRMING = _stems(_SENSES["affirming"]) | _WITNESSING
IMPLYING = _stems(_SENSES["implying"]) | _WITNESSING
CHOOSING = _stems(_SENSES["choosing"]) | _WITNESSING | HANDLING | PICKING
OCCURRING = _stems(_SENSES["occurring"]) | _WITNESSING | RINGING
AT_LARGE = _stems(_SENSES["at_large"])
STUDIES = _stems(_SENSES["studies"])
HARMLESS = _phrases(_SENSES["harmless"])
TIMES = [_stems(line) for line in _SENSES["times"]]
MONTHS = TIMES[0]
RELATIVES = _stems(_SENSES["relatives"])
HEDGES = _phrases(_SENSES["hedges"])
TRYING = _stems(_SENSES["trying"])
UNREAL = _phrases(_SENSES["unreal"])
GRADABLE = _roots(_SENSES["gradable"])
ANYONE = _stems(_SENSES["anyone"])
EVERYONE = _stems(_SENSES["everyone"]) | ANYONE
NUMBERED = _stems(_SENSES["numbered"])
MOVING = _phrases(_SENSES["moving"])
JUDGING = _stems(_SENSES["instruments"] + " " + _SENSES["judging"])
DATES = _phrases(_SENSES["dates"])
SOFT = _stems(_SENSES["soft"])
CONTRASTS = [_stems(line) for line in _SENSES["contrasts"]]
POPULATIONS = [_stems(line) for line in _SENSES["populations"]] + TIMES
AGES = {stem(word): (low, high) for word, (low, high) in _SENSES["ages"].items()}
BOUNDS = _phrases(_SENSES["bounds"])
ABOVE = _phrases(_SENSES["above"])
BELOW = _phrases(_SENSES["below"])
COMPARATIVES = _phrases(_SENSES["comparatives"])
OPEN_ENDS = _phrases(_KINDS["WORD"])
ABBREVIATIONS = _phrases(_SENSES["abbreviations"])

HOLDING = _phrases(_SENSES["holding"])
LOSING = _stems(_SENSES["losing"])
COMPARED = _phrases(_SENSES["compared"])
SENDING = _stems(_SENSES["sending"])
RECEIVING = _stems(_SENSES["receiving"])
OF_CHANNELS = _stems(_SENSES["of_channels"])
BECOMING = _stems(_SENSES["becoming"])
GARBLING = _stems(_SENSES["garbling"])
COINS = {name: _phrases(_SENSES[name]) for name in ("fair", "biased")}
OF_COINS = _stems(_SENSES["of_coins"]) | CONTAINERS
NOT_OF_PICKS = _phrases(_SENSES["not_of_picks"])
THROWING = _stems(_SENSES["throwing"])
OF_THROWS = _stems(_SENSES["of_throws"]) | THROWING
OF_DEVICES = _stems(" ".join(map(_SENSES.__getitem__, ("of_devices", *COINS)))) | OF_THROWS
KNOWING = _stems(_SENSES["knowing"])
GUESSING = _stems(_SENSES["guessing"])
HALF_KNOWING = _stems(_SENSES["half_knowing"])
CHOICES = _stems(_SENSES["choices"])
LYING = _stems(_SENSES["lying"])
TRANSFERRING = _stems(_SENSES["transferring"])
BALLS = _stems(_SENSES["balls"])
OF_TRANSFERS = _stems(_SENSES["of_transfers"]) | TRANSFERRING | CONTAINERS | BALLS
SEARCHING = _stems(_SENSES["searching"])
FINDING = _stems(_SENSES["finding"])
FRUITLESS = _stems(_SENSES["fruitless"])
REDOING = _stems(_SENSES["redoing"])
QUALIFYING = _phrases(_SENSES["qualifying"])
OF_GUESSES = _stems(_SENSES["of_guesses"]) | KNOWING | GUESSING | CHOICES
OF_PUZZLES = OF_GUESSES | LYING | OF_DEVICES | OF_TRANSFERS

SUBJECTS = {
    stem(word): stem(line.split()[0]) for line in _SENSES["subjects"] for word in line.split()
}
SYNONYMS = _families(_SENSES["synonyms"])
OPPOSITES = _families(_SENSES["opposites"])
PAIRS = [tuple(map(_roots, line.split("/"))) for line in _SENSES["pairs"]]
KIN = _kin(_load("kin")["kin"])
THIRD_WAYS = {root(line.split()[0]): _stems(line.split("/")[1]) for line in _SENSES["third_ways"]}
RELEASING = _stems(_SENSES["releasing"])
SUPPLYING = _stems(_SENSES["supplying"])
POLAR = CHARGED.union(OPPOSITES, *(side for pair in PAIRS for side in pair))
TWO_SIDED = {root for root, _ in OPPOSITES.values()}.union(*(left for left, _ in PAIRS)) - UNWANTED
OFTEN_TYPED = _phrases(_SENSES["often_typed"])


@cache
def listed() -> frozenset[str]:
    """The roots of the whole vocabulary. Few problems need them, so they wait until one does."""
    return _roots(" ".join(re.findall("[a-z]+", str([_KINDS, _SENSES]))))
