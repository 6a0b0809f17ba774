"""A problem about a forensic match, which has its own words in the structured language."""

from grammar import writing
from grammar.prose import words
from grammar.prose.syntax.claims import Claim, Story
from grammar.prose.text.tokens import Tokens, Unread, has, says_any


def is_forensic(story: Story) -> bool:
    return any(has(claim.tokens, "MATCH") for claim in story.claims)


def clause_of(claim: Claim) -> str:
    """Raises `Unread` for anything but a prior, a match probability or the lab's error rate."""
    tokens, value = claim.tokens, claim.amount and claim.amount.value
    if value is None or has(tokens, "NOT", "NEGATIVE", "IF", "OTHER"):
        raise Unread(tokens)
    if claim.is_count:
        if not any(token.word == "suspects" for token in tokens):
            raise Unread(tokens)
        return f"suspects {writing.number(value)}"
    if has(tokens, "MATCH"):
        measure = "random match"
    elif has(tokens, "WRONG") and (
        has(tokens, "POSITIVE") or any(t.word.startswith("lab") for t in tokens)
    ):
        measure = "lab error"
    elif _is_about_guilt(tokens):
        measure = "prior"
    else:
        raise Unread(tokens)
    return f"{measure} {writing.probability(value)}"


def check_question(story: Story, question: Claim) -> None:
    """It must ask whether the suspect is the source, after one match."""
    told = [token for remark in story.remarks for token in remark] + list(question.tokens)
    is_more = says_any(question.tokens, words.REPEATING) or has(told, "FEW")
    is_other = says_any(told, words.SOMEONE_ELSE) or has(told, "OTHER")
    is_turned = has(told, "NOT", "NEGATIVE", "WRONG")
    if is_more or is_other or is_turned or not _is_about_guilt(question.parses[0].event):
        raise Unread(
            question.tokens,
            "After a match I can say only whether the suspect is the source, and not {}.",
        )


def _is_about_guilt(phrase: Tokens) -> bool:
    stems = {token.stem for token in phrase}
    is_traced = bool(stems & words.TRACING) and "suspect" in stems
    return (bool(stems & words.GUILT) or is_traced) and not stems & words.SOMEONE_ELSE
