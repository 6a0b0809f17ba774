"""The parts of a wording that its event may hang on. Each is a set of words, held as bits."""

from itertools import pairwise

from grammar.prose import words
from grammar.prose.matching.mentions import Mention, bits_of
from grammar.prose.syntax.verbs import has_verb
from grammar.prose.text.tokens import Token, says

_KEEPS_OBJECT = words.PICKING | words.DRAWING | words.HAVING | words.LEAVING_BE


def pairs(mention: Mention, wanted: int, keys: int) -> set[tuple[int, bool]]:
    """The keys that have a wanted word next to them, and whether that comes first."""
    found = set()
    for a, b in pairwise(mention.terms):
        between = a.token.span.source[a.token.span.end : b.token.span.start]
        if between in (" ", "-", " by ") and a.token.is_telling and b.token.is_telling:
            found |= {(b.bit & keys, True)} if a.bit & wanted else set()
            found |= {(a.bit & keys, False)} if b.bit & wanted else set()
    return {pair for pair in found if pair[0]}


def essential(mention: Mention) -> int:
    """The telling words, but for one as vague as "infected"."""
    vague = (t for t in mention.terms if t.root in words.AFFLICTED and t.token.form == "ed")
    return mention.telling & ~bits_of(vague) | deed(mention)


def deed(mention: Mention) -> int:
    """The verb of "a program picks", where nothing else tells what happens."""
    rest = mention.terms[1:]
    verbs = [t.bit for t in rest if t.token.form == "s" and t.token.stem not in words.HAVING]
    return 0 if any(term.token.is_telling for term in rest) else sum(verbs[:1])


def verbs_in(mention: Mention) -> int:
    """Without the "baked" of "baked in the large oven", which only tells where."""
    placed = {a for a, b in pairwise(mention.tokens) if b.word in ("in", "on", "at", "from", "up")}
    verbs = (t for t in mention.terms if t.token.may_be_finite)
    verbs = (t for t in verbs if not (t.token.follows("a", "an", "the") or t.token in placed))
    return bits_of(verbs)


def heads(mention: Mention) -> int:
    """Its words, without the "on arrival" of "is flat on arrival"."""
    found, terms = 0, {term.token: term.bit for term in mention.terms}
    for token in mention.tokens:
        if token.kind in ("FOR", "OF", "WITH", "TO") and found & mention.telling:
            break
        found |= terms.get(token, 0)
    return found


def beside(mention: Mention, keys: int) -> tuple[int, int]:
    """The words just before these and just after them, with only small words between."""
    bits = {term.token: term.bit for term in mention.terms if term.bit & (mention.telling | keys)}
    line = [bits.get(t, 0) for t in mention.tokens if t in bits or t.kind in ("THAT", "PRONOUN")]
    before = after = 0
    for first, second in pairwise(line):
        before, after = before | first * bool(second & keys), after | second * bool(first & keys)
    return before, after


def turned(mention: Mention, used: int) -> bool:
    """Whether a new small word, as in "off the list", stands before a known one."""
    return any(
        small.token.word in words.TURNING and not small.bit & used and bool(known.bit & used)
        for index, small in enumerate(mention.terms)
        for known in mention.terms[index + 1 : index + 3]
        if not known.token.word[-1].isdigit() and known.token.span.start - small.token.span.end < 12
    )


def shares_only_object(mention: Mention, model: Mention, used: int) -> bool:
    """ "The leak goes on" is not "fixes the leak", nor "sees a bird" "eats a bird"."""
    verb = next((term for term in model.terms if _takes_object(term.token, model)), None)
    if not verb or verb.bit & mention.words:
        return False
    shared = mention.words & mention.telling & used
    return shared == model.terms[-1].bit and has_verb(mention.tokens)


def _takes_object(token: Token, mention: Mention) -> bool:
    after = mention.tokens[mention.tokens.index(token) + 1 :]
    is_deed = token.is_telling or token.kind == "DETECTS" or token.stem in words.FRAMING
    return is_deed and token.stem not in _KEEPS_OBJECT and says(after[:1], "the", "a", "an")
