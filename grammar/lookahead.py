"""The few things that cannot be told from one word alone: labels, lists of events, known names."""

import re

from grammar.vocabulary import Phrase, Vocabulary, key

_LONGEST_LABEL, _LONGEST_CLAUSE = 10, 40
_RELATIONS = frozenset(
    {"INDEPENDENT", "INDEPENDENT_OF", "PAIRWISE", "DEPENDENT", "EXCLUSIVE", "PARTITION"}
    | {"IMPLIES", "INTRODUCED"}
)
_RELATION_STEMS = re.compile(
    "dependen|exclusive|disjoint|partition|opposites|complement|implies|subset|events|such|[⊥⊂⊆∅]"
)
_SPOKEN_OF = frozenset({"POSITIVE", "NEGATIVE", "CONDITION", "HEALTHY", "LACKS"})
_INPUTS = frozenset(
    {"PRIOR", "SENSITIVITY", "SPECIFICITY", "FALSE_POSITIVE", "FALSE_NEGATIVE", "LIKELIHOOD_RATIO"}
)
_OPENS_CHANCE = frozenset({"probability", "prob", "chance", "chances", "how"})
_OPENS_VALUE = frozenset(
    {"SMALL_NUMBER", "TENS", "PART", "ABOUT", "BETWEEN", "REMAINDER"}
    | {"AT_LEAST", "AT_MOST", "MORE_THAN", "LESS_THAN"}
)


class Lookahead:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self.pieces = vocabulary.pieces(text)
        self.keys = [key(text[piece.start : piece.end]) for piece in self.pieces]
        self._vocabulary = vocabulary
        self._has_colon = ":" in text
        self._has_relation = bool(_RELATION_STEMS.search(text.lower()))
        self._names: list[list[str]] = []
        self._labels: list[list[str]] = []

    def phrases(self, position: int, mid_clause: bool) -> list[Phrase]:
        """The phrases that start here, longest first. A name and its colon count as one."""
        phrases = self._vocabulary.phrases(self.keys, position)
        if self._has_colon and (length := self._label_length(position, mid_clause)):
            phrases.insert(sum(other >= length for other, _ in phrases), (length, ["LABEL"]))
        return phrases

    def command_length(self) -> int:
        """How many pieces the command word covers, if the message starts with one."""
        phrases = self._vocabulary.phrases(self.keys, 0)
        return phrases[0][0] if phrases and "COMMAND" in phrases[0][1] else 0

    def _label_length(self, position: int, mid_clause: bool) -> int:
        """`witness: 80% vs 20%` and `screen: LR 8` have labels. `prior: 1%` and `1:99` do not."""
        run = self._run(position, _LONGEST_LABEL)
        if not run or self.keys[run.stop : run.stop + 1] != [":"]:
            return 0
        keywords = [at for at in run if self._is_keyword(at)]
        if keywords and any(self._shape(at) == "NUMBER" for at in run if at > keywords[0]):
            return 0
        after = run.stop + 1
        opens_value = self._shape(after) == "NUMBER" or self._opens(after, _OPENS_VALUE)
        is_odds = len(run) == 1 and self._shape(position) == "NUMBER"
        if opens_value and (keywords or mid_clause or is_odds) and not self._is_contrast(after):
            return 0
        return len(run) + 1 if after < len(self.keys) and self.keys[after] != "?" else 0

    def _is_contrast(self, position: int) -> bool:
        for at in range(position, min(position + _LONGEST_LABEL, len(self.keys))):
            if self.keys[at] in ("vs", "versus", "if"):
                return True
            if self.keys[at] in (",", ";", "\n"):
                break
        return False

    def unspoken_opening(self, position: int) -> str | None:
        """The terminal that must go before a clause that starts with a name."""
        if self._labels and self._names_clue(position):
            return "_SAW"
        if self.keys[position] in _OPENS_CHANCE and self._speaks_of_chance(position):
            return "_CHANCE_OF"
        if self.keys[position] == "what" and self._opens(position + 1, _INPUTS):
            return "_WHAT"
        if not self._has_relation:
            return None
        if self._opens_question(position):
            return "_WHETHER"
        return "_EVENTS" if self.opens_events(position) else None

    def _opens_question(self, position: int) -> bool:
        """Whether `are A and B independent` or `are they independent` starts here."""
        for length, terminals in self._vocabulary.phrases(self.keys, position):
            if "_ASKING" in terminals:
                is_bare = length > 1 and self._opens(position + length, _RELATIONS)
                return is_bare or self.opens_events(position + length)
        return False

    def _speaks_of_chance(self, position: int) -> bool:
        """Whether a measure in words starts here, as in `the chance of testing positive`."""
        return not _SPOKEN_OF.isdisjoint(self.after_padding(position, stop_at=_SPOKEN_OF))

    def _names_clue(self, position: int) -> bool:
        """Whether a clue's name stands here without its label's colon, as in `saw red, blue`."""
        start = position + self._opens(position, {"NOT"})
        return self._is_among(self._labels, start) and not self._label_length(position, False)

    def opens_events(self, position: int) -> bool:
        """Whether a clause such as `A, B and C are independent` starts here."""
        if not self._has_relation or self._shape(position) == "NUMBER":
            return False
        if self._opens(position, {"LITTLE_WORD", "END"} | _RELATIONS | self._vocabulary.cues):
            return False
        if self._is_keyword(position) and self.keys[position + 1 : position + 2] != ["and"]:
            return False
        named = False
        for at in range(position, min(position + _LONGEST_CLAUSE, len(self.keys))):
            if self._opens(at, _RELATIONS):
                return named or (at > position and self._opens(at, {"INDEPENDENT_OF", "IMPLIES"}))
            if self._shape(at) == "SYMBOL" and self.keys[at] not in ",&∩":
                break
            named = named or not self._opens(at, self._vocabulary.skipped)
        return False

    def remember(self, terminal: str, position: int, length: int, extend: bool) -> None:
        if terminal == "LABEL":
            self._labels.append(self.keys[position : position + length - 1])
        elif extend:
            self._names[-1].append(self.keys[position])
        else:
            self._names.append([self.keys[position]])

    def is_known_name(self, position: int) -> bool:
        """A name stays a name: after `one: d6 1/6`, `P(one)` holds no number."""
        return self._is_among(self._labels, position) or self._is_among(self._names, position)

    def _is_among(self, names: list[list[str]], position: int) -> bool:
        first = self.keys[position : position + 1]
        return any(
            name[:1] == first and self.keys[position : position + len(name)] == name
            for name in names
        )

    def after_padding(self, position: int, stop_at: frozenset[str] = frozenset()) -> list[str]:
        """The terminals of the first phrase from here that is not padding."""
        for _ in range(_LONGEST_LABEL):
            if not (phrases := self._vocabulary.phrases(self.keys, position)):
                break
            length, terminals = phrases[0]
            if self._vocabulary.skipped.isdisjoint(terminals) or stop_at.intersection(terminals):
                return terminals
            position += length
        return []

    def is_number(self, position: int) -> bool:
        """Whether a number stands here, perhaps after "=" or ":"."""
        skipped = self.keys[position : position + 1] in (["="], [":"])
        return self._shape(position + skipped) == "NUMBER"

    def is_lone_number(self, position: int) -> bool:
        """Whether a number stands here with no name after it."""
        after = position + 1 + (self.keys[position + 1 : position + 2] == ["%"])
        return self._shape(position) == "NUMBER" and self._shape(after) != "WORD"

    def _run(self, position: int, longest: int) -> range:
        """The words and numbers from here up to the next symbol."""
        end = position
        while end - position < longest and self._shape(end) not in ("SYMBOL", ""):
            end += 1
        return range(position, end)

    def _shape(self, position: int) -> str:
        return self.pieces[position].type if position < len(self.pieces) else ""

    def _opens(self, position: int, terminals: frozenset[str] | set[str]) -> bool:
        phrases = self._vocabulary.phrases(self.keys, position)
        return bool(phrases) and not terminals.isdisjoint(phrases[0][1])

    def _is_keyword(self, position: int) -> bool:
        phrases = self._vocabulary.phrases(self.keys, position)
        terminals = phrases[0][1] if phrases else []
        is_everyday = self._vocabulary.everyday.issuperset(terminals)
        return not is_everyday and self._vocabulary.skipped.isdisjoint(terminals)
