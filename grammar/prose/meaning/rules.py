"""After "only those that pass are shipped", to ask about the shipped is to ask about those."""

from collections.abc import Iterator

from grammar.prose.matching.facts import Event, Fact, Use
from grammar.prose.matching.marks import verdicts_in
from grammar.prose.matching.mentions import Mention
from grammar.prose.meaning.scene import Scene
from grammar.prose.syntax.verbs import parted
from grammar.prose.text.tokens import Tokens, find, has, says, split


def by_rule(question: Fact, asked: set[Event], scene: Scene) -> Iterator[Use]:
    """The conditions that the question names only by what is done about them."""
    for remark in scene.remarks:
        cause, effect = _sides(remark)
        causes, effects = scene.mentions.of(cause), scene.mentions.of(effect)
        if len(causes) != 1 or len(effects) != 1 or has(effect, "NOT"):
            continue
        outcomes = scene.lexicon.named(causes[0]) + verdicts_in(causes[0], False)
        if len(outcomes) != 1 or outcomes[0].event in asked:
            continue
        for mention, outcome, is_target in question.uses:
            if not (outcome or is_target) and (deed := _deed(mention, effects[0], scene)):
                yield Use(causes[0], ~outcomes[0] if mention.denied & deed else outcomes[0])


def _sides(remark: Tokens) -> tuple[Tokens, Tokens]:
    """Which cases it speaks of, and what is done with them."""
    if has(remark[:1], "IF") and len(parts := split(remark, "COMMA")) == 2:
        return parts[0], parts[1]
    subject, predicate = parted(remark)
    is_rule = find(subject, "THAT") and not says(remark, "some", "most", "many", "may", "often")
    return (subject, predicate) if is_rule else ((), ())


def _deed(mention: Mention, effect: Mention, scene: Scene) -> int:
    """The words of the effect that the question takes up, if no figure does."""
    terms = [term for term in effect.terms if term.token.stem not in scene.stated]
    return sum(term.bit for term in terms if term.token.form == "ed") & mention.words
