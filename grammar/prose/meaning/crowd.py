"""The words for whoever or whatever is counted: the "bolts" of "3% of A's bolts are bent"."""

from itertools import pairwise

from grammar.prose import words
from grammar.prose.meaning.mentions import Mentions
from grammar.prose.syntax.claims import Claim, Story
from grammar.prose.syntax.clauses import parted
from grammar.prose.text.tokens import OPENERS, Token, Tokens, at

_IN_NOUN_PHRASE = ("WORD", "LABEL", "NOT", "DETERMINER", "FEW", "THESE", "THEIR", "OTHER")


def crowd_words(story: Story, naming: list[Claim], mentions: Mentions) -> set[str]:
    """The nouns that head a group or a subject, less those that tell two events apart."""
    phrases = [
        p for claim in story.claims + story.questions for p in (*claim.givens, *claim.asides)
    ]
    nouns = [head for phrase in phrases + story.remarks for head in _head(phrase)]
    heads = {mentions.glossary.sense(head)[0] for head in nouns}
    counted = {
        mentions.glossary.sense(head)[0]
        for head in nouns
        if head.is_plural and not mentions.glossary.has_judge
    }
    senses = {
        (term.root, term.is_opposite)
        for claim in story.claims
        for term in mentions.terms(claim.event, *claim.givens)
    }
    heads -= (
        words.UNWANTED - (counted & words.AFFLICTED)
    ) | {  # "Trainees" are no crowd, if 35% are answered by trainees.
        mentions.glossary.sense(token)[0]
        for claim in naming
        for before, token in pairwise(claim.event)
        if before.word in ("by", "from")
    }
    heads |= {  # A word on both sides of one claim names neither.
        term.root
        for claim in naming
        for term in mentions.terms(claim.event)
        if any(term.root == other.root for other in mentions.terms(*claim.givens))
    } - words.TWO_SIDED
    heads -= {root for root, flip in senses if (root, not flip) in senses}
    targets = [
        (claim.sentence, frozenset(term.root for term in part.terms))
        for claim in naming
        for part in mentions.of(claim.event)
        if not part.marks
    ]
    return heads - {
        root for target in targets if _is_lost(target, targets, heads) for root in target[1]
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
