"""Priors with no number: "as many men as women", "an urn is chosen at random"."""

from flint import fmpq

from grammar.prose import words
from grammar.prose.meaning.counts import is_headcount
from grammar.prose.meaning.mentions import Mentions
from grammar.prose.syntax.claims import Claim, Story
from grammar.prose.text.tokens import Tokens, Unread, at, has, span_of

_Senses = frozenset[tuple[str, bool]]


def equal_shares(story: Story, mentions: Mentions) -> list[Claim]:
    """A claim for each condition in the story, if a remark says that they are equally likely."""
    remarks = story.remarks + [p for claim in story.questions for p in claim.asides + claim.givens]
    cues = [r for r in remarks if has(r, "EQUAL")] + list(filter(_picks_container, remarks))
    cue = cues[0] if cues else ()
    for token in story.tokens:
        if token.kind == "EQUAL" and token not in cue:
            raise Unread([token], "I couldn't tell what {} is about.")
    if not cue:
        return []
    conditions = _conditions(story, mentions)
    named = {root for senses in conditions for root, _ in senses}
    events = [claim.event for claim in story.claims if not is_headcount(claim)]
    has_priors = any(term.root in named for term in mentions.terms(*events))
    if has_priors and not has(cue, "EQUAL"):
        return []
    if has_priors or not _covers(cue, conditions, story, mentions):
        raise Unread(cue, "I couldn't tell what {} makes equally likely.")
    amount = cue[0]._replace(kind="AMOUNT", value=fmpq(1, len(conditions)))
    return [
        Claim(amount, predicate=phrase, tokens=cue, span=span_of(cue), sentence=-1)
        for phrase in conditions.values()
    ]


def _covers(
    cue: Tokens, conditions: dict[_Senses, Tokens], story: Story, mentions: Mentions
) -> bool:
    """Whether the remark is about all the conditions, and the story knows of no more."""
    spoken = {mentions.glossary.sense(token)[0] for token in cue if token.is_telling}
    named = {root for senses in conditions for root, _ in senses}
    is_about_them = any(term.root in spoken for term in mentions.terms(*conditions.values()))
    singular = {mentions.glossary.sense(t)[0] for t in cue if t.is_telling and not t.is_plural}
    is_about_some = bool(singular & named) and not named <= spoken
    sizes = {token.value for token in story.tokens if token.kind == "FEW"}
    sizes |= {token.whole for token in story.tokens if token.stem == "one" and token.whole}
    is_hedged = has(cue, "EQUAL") and has(cue[1:], "NOT", "IF")
    is_all = len(conditions) > 1 and sizes <= {len(conditions)}
    return is_all and is_about_them and not (is_about_some or is_hedged)


def _picks_container(remark: Tokens) -> bool:
    """ "A box is chosen at random", but not "a ball is chosen at random from a box"."""
    for index, token in enumerate(remark):
        if token.stem in words.CONTAINERS and at(remark, index + 1).kind != "LABEL":
            before = remark[max(index - 3, 0) : index]
            is_chosen = any(other.stem == "one" or other.word == "randomly" for other in before)
            if is_chosen or not has(before, "FOR", "OF"):
                return any(other.stem == "random" or other.word == "randomly" for other in remark)
    return False


def _conditions(story: Story, mentions: Mentions) -> dict[_Senses, Tokens]:
    """Each distinct condition, by the words that set it apart."""
    found: dict[_Senses, Tokens] = {}
    for claim in story.claims:
        terms = mentions.terms(*claim.givens)
        if terms := [term for term in terms if not term.token.is_plural] or terms:
            phrase = claim.givens[0] if len(claim.givens) == 1 else tuple(t.token for t in terms)
            found.setdefault(frozenset(term.sense for term in terms), phrase)
    common = frozenset.intersection(*found) if found else frozenset()
    own = {senses - common: phrase for senses, phrase in found.items() if senses - common}
    return {senses: phrase for senses, phrase in own.items() if not any(s < senses for s in own)}
