"""Problems put together from parts, so that every wording meets every other."""

from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.asking import ask, exact
from tests.prose.test_problems import load

# Each wording takes the chance as {0}, or its complement as {1}.
PRIORS = [
    "{0} of the sheep have the disease.",
    "{1} of the sheep do not have the disease.",
    "The disease affects {0} of all sheep.",
    "The probability that a sheep is healthy is {1}.",
    "In a flock, the prevalence of the disease is {0}.",
]
HITS = [
    "{0} of sheep with the disease test positive.",
    "The test misses {1} of infected sheep.",
    "If a sheep is sick, the test is positive with probability {0}.",
    "The false negative rate is {1}.",
    "Of those that have the disease, {1} test negative.",
    "The test is {0} accurate for sheep that have the disease.",
]
ALARMS = [
    "{0} of sheep without the disease test positive.",
    "The specificity is {1}.",
    "A healthy sheep has a {1} chance of a negative result.",
    "The test gives a false positive {0} of the time.",
    "When a sheep is not infected, the test is wrong {0} of the time.",
]
RESULTS = {"tests positive": True, "tests negative": False, "does not test positive": False}
STATES = {"has the disease": True, "is healthy": False, "does not have it": False, "is sick": True}
QUESTIONS = [
    "A sheep {0}. What is the probability that it {1}?",
    "What is the chance that a sheep that {0} {1}?",
    "Find the probability that a sheep {1}, given that it {0}.",
]
seeded = settings(max_examples=150, derandomize=True, deadline=None)


@st.composite
def problems(draw):
    """The three sentences of facts, the question, and its answer."""
    percents = draw(st.lists(st.integers(1, 99), min_size=3, max_size=3, unique=True))
    facts = [
        draw(st.sampled_from(wordings)).format(f"{percent}%", f"{100 - percent} percent")
        for wordings, percent in zip((PRIORS, HITS, ALARMS), percents, strict=True)
    ]
    result, state = draw(st.sampled_from(list(RESULTS))), draw(st.sampled_from(list(STATES)))
    prior, hit, alarm = (Fraction(percent, 100) for percent in percents)
    sick = prior * (hit if RESULTS[result] else 1 - hit)
    well = (1 - prior) * (alarm if RESULTS[result] else 1 - alarm)
    answer = (sick if STATES[state] else well) / (sick + well)
    question = draw(st.sampled_from(QUESTIONS)).format(result, state)
    return draw(st.permutations(facts)), question, answer


@seeded
@given(problems())
def test_the_answer_follows_the_wording(problem):
    facts, question, answer = problem
    assert exact(" ".join([*facts, question])) == answer


@seeded
@given(problems())
def test_a_problem_with_a_fact_left_out_is_asked_about(problem):
    facts, question, _ = problem
    assert ask(" ".join([*facts[1:], question]))["status"] == "unclear"


@seeded
@given(problems(), st.sampled_from(["A second test is positive.", "It is tested again."]))
def test_a_second_test_is_asked_about(problem, more):
    facts, question, _ = problem
    assert ask(" ".join([*facts, more, question]))["status"] == "unclear"


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.sampled_from([case.values[0] for case in load("problems")]), st.randoms())
def test_scrambled_words_get_a_reply_and_no_apology(message, random):
    words = message.split()
    for _ in range(random.randint(1, 8)):
        word = words.pop(random.randrange(len(words)))
        if random.random() < 0.6:
            words.insert(random.randrange(len(words)), word)
    assert ask(" ".join(words))["text"]
