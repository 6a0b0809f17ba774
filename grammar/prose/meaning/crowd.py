"""The words for whoever or whatever is counted: the "bolts" of "3% of A's bolts are bent"."""

from grammar.prose import words
from grammar.prose.meaning.mentions import Mentions
from grammar.prose.syntax.claims import Claim, Story
from grammar.prose.syntax.clauses import parted
from grammar.prose.text.tokens import OPENERS, Token, Tokens, at

_IN_NOUN_PHRASE = ("WORD", "LABEL", "NOT", "DETERMINER", "FEW", "THESE", "THEIR", "OTHER")


def crowd_words(story: Story, naming: list[Claim], mentions: Mentions) -> set[str]:
    """The nouns that head a group or a subject, less those that tell two events apart."""
    heads = _heads(story, mentions)
    for claim in naming:  # A word on both sides of one claim names neither.
        heads |= mentions.roots(claim.event) & mentions.roots(*claim.givens) - words.TWO_SIDED
    senses = {t[:2] for claim in story.claims for t in mentions.terms(claim.event, *claim.givens)}
    heads -= {root for root, is_opposite in senses if (root, not is_opposite) in senses}
    targets = [
        (claim.sentence, frozenset(term.root for term in part.terms))
        for claim in naming
        for part in mentions.of(claim.event)
        if not part.marks
    ]
    return heads.difference(*(target[1] for target in targets if _is_lost(target, targets, heads)))


def _heads(story: Story, mentions: Mentions) -> set[str]:
    """A disease is no crowd, unless the problem counts cases of it: "30% of infections"."""
    glossary, claims = mentions.glossary, story.claims + story.questions
    phrases = story.remarks + [p for claim in claims for p in (*claim.givens, *claim.asides)]
    nouns = [(glossary.sense(head)[0], head.is_plural) for p in phrases for head in _head(p)]
    return {
        root
        for root, is_plural in nouns
        if root not in words.UNWANTED | (words.AFFLICTED if glossary.has_judge else set())
        or (is_plural and root in words.AFFLICTED and not glossary.has_judge)
    }


def _head(phrase: Tokens) -> list[Token]:
    """The "eggs" of "blue eggs with pearls", and the "egg" of "a blue egg is chosen"."""
    subject = parted(phrase[at(phrase, 0).kind in OPENERS :])[0]
    head = None
    for index, token in enumerate(subject):
        is_participle = token.form in ("ed", "ing") and at(subject, index + 1).kind != "WORD"
        is_described = head is not None and (head.is_plural or is_participle)
        if token.kind not in _IN_NOUN_PHRASE or is_described or token.word == "without":
            break
        head = token
    is_counted = head and (
        head.is_plural or subject[0].kind == "DETERMINER" or subject[0].word == "one"
    )
    return [head] if head and is_counted and head.kind == "WORD" and head.is_telling else []


def _is_lost(
    target: tuple[int, frozenset[str]], targets: list[tuple[int, frozenset[str]]], heads: set[str]
) -> bool:
    """Whether the target, without its heads, would be empty or could pass for its neighbour."""
    sentence, roots = target
    rest = roots - heads
    return not rest or any(
        place == sentence and rest <= other and not roots <= other and not other <= roots
        for place, other in targets
    )
