"""What one mention says happened, be it an event, a verdict, or only "it"."""

from dataclasses import replace

from grammar.prose.meaning.facts import CONDITION, CORRECT, RESULT, Fact, Outcome
from grammar.prose.meaning.matcher import Matcher
from grammar.prose.meaning.mentions import Mention
from grammar.prose.syntax.claims import says_has_it
from grammar.prose.text.tokens import Tokens, Unread, at, has

POSITIVE = Outcome(RESULT, wording="positive")
NEGATIVE = Outcome(RESULT, False, wording="negative")
AFFLICTED, RIGHT = Outcome(CONDITION), Outcome(CORRECT)
UNMATCHED = "I couldn't match {} to an event that has a probability."
_MARKS = {"POSITIVE": POSITIVE, "NEGATIVE": NEGATIVE, "RIGHT": RIGHT, "WRONG": ~RIGHT}
_HAVING = ("have", "has", "had", "with", "without", "present", "absent")


def outcomes_in(mention: Mention, matcher: Matcher) -> list[Outcome]:
    found = matcher.outcomes(mention.terms) + _verdicts(mention, matcher)
    roots = {term.root for term in mention.terms}
    if has(mention.tokens, "OTHER") and any(o.event.core.keys() - roots for o in found):
        if len(found) > 1 or found[0].event.is_alternative:
            raise Unread(mention.tokens, UNMATCHED)
        return [replace(~found[0], wording="")]  # "Other companies", after "company A".
    denies = any(term.is_denied for term in mention.terms)
    if found and denies and not any(o.is_denied for o in found):
        raise Unread(mention.tokens, UNMATCHED)
    return found


def denies_unnamed(mention: Mention, matcher: Matcher) -> bool:
    """As "a woman without" and "if he is not a user" do."""
    denied = [term.root for term in mention.terms if term.is_denied]
    is_crowd = bool(denied) and matcher.crowd.issuperset(denied) and not any(mention.marks.values())
    return mention.denies_unnamed or is_crowd


def leans(tokens: Tokens) -> bool:
    """Whether the words stand for an earlier event: "who have it", "if it is", "the others"."""
    last, before = at(tokens, len(tokens) - 1), at(tokens, len(tokens) - 2)
    is_object = last.word in ("it", "one", "so") and (
        before.kind in ("AUX", "WITH") or bool(before.form)
    )
    is_bare = last.kind in ("AUX", "IS") or last.word == "present"
    return has(tokens, "OTHER") or is_object or (is_bare and has(tokens, "IF", "THAT", "PRONOUN"))


def referent(mention: Mention, matcher: Matcher, earlier: list[Fact]) -> Outcome:
    """What a test looks for; or else the previous fact's condition, or failing that its event."""
    previous = next((fact for fact in reversed(earlier) if fact.outcomes), None)
    model = (previous.given or previous.target) if previous else ()
    model = tuple(o for o in model if o.event not in (RESULT, CORRECT) and not o.is_reported)
    is_other = has(mention.tokens, "OTHER")
    has_it = any(token.word in _HAVING for token in mention.tokens)
    if matcher.has_judge and not is_other and (has_it or not model):
        model = (AFFLICTED,)
    is_one_of_many = is_other and len({f.given for f in earlier if f.given}) > 1
    if len(model) != 1 or is_one_of_many:
        raise Unread(mention.tokens, "I couldn't tell what {} refers to.")
    if is_other:
        return replace(~model[0], wording="")
    return ~model[0].affirmed if denies_unnamed(mention, matcher) else model[0].affirmed


def _verdicts(mention: Mention, matcher: Matcher) -> list[Outcome]:
    marks = mention.marks
    found = [~_MARKS[kind] if marks[kind] else _MARKS[kind] for kind in marks if kind in _MARKS]
    reports = matcher.outcomes(mention.reported, is_reported=True)
    if "MISSES" in marks:
        if reports:  # A "not" before the verb has already reached them.
            return found + [~report for report in reports]
        return [*found, POSITIVE if marks["MISSES"] else ~POSITIVE]
    if reports or found:
        return found + reports
    if "SAYS" in marks and says_has_it(mention.tokens):  # "Says that he does not have it."
        return [~POSITIVE if has(mention.tokens, "NOT") else POSITIVE]
    if any(term.root not in matcher.crowd for term in mention.reported):
        raise Unread(mention.tokens, UNMATCHED)
    verb = next((token for token in mention.tokens if token.kind in ("DETECTS", "JUDGES")), None)
    if verb is None or verb.kind not in marks:
        return []
    is_neutral = verb.word.startswith(("identif", "recogni", "classif", "judg", "label"))
    if is_neutral and verb.kind == "JUDGES":
        raise Unread(mention.tokens, "I couldn't tell what the verdict in {} was.")
    outcome = (
        RIGHT if is_neutral else Outcome(RESULT, wording=verb.word if verb.form == "ed" else "")
    )
    return [~outcome if marks[verb.kind] else outcome]
