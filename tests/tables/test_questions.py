"""What can be asked of a table, and what the reply says. Expected figures are counted by hand."""

from fractions import Fraction
from pathlib import Path

import pytest
from scipy.stats import binomtest

from bot.document import Actions
from tests.asking import ask, exact, replies

TUTORING = Path(__file__).parents[2] / "docs" / "tutoring.csv"
MAMMOGRAM = "prior 1%, sensitivity 80%, false positive 9.6%"
SHELF = "shelf: 100% if Height >= 180, 50% if Height >= 170, else 0%"


@pytest.fixture
def people(saved):
    return saved(
        "Name,Gender,Shoe size,Height,Smoker,Class,Age.group,Score\n"
        "Ann,F,38,160,no,First,18-24,45%\n"
        "Bea,F,41,175,yes,Third,25-34,80%\n"
        "Cat,F,41,182,no,Third,18-24,12.5%\n"
        "Dan,M,41,171,yes,First,25-34,60%\n"
        "Eli,M,41,168,no,Third,18-24,99%\n"
        "Fay,F,39,NA,no,Second,18-24,70%\n"
        "Gus,M,44,190,yes,Third,25-34,30%\n"
        "Hal,M,41,177,no,Second,25-34,55%\n"
    )


@pytest.mark.parametrize(
    ("message", "wanted"),
    [
        ("P(gender is f | shoe size = 41.0)", "2/5"),
        ('What is P(F given "Shoe_Size" is not 41)?', "2/3"),
        ("P(F | shoe size 41)", "2/5"),
        ("P(F | shoe size = 38 or 44)", "1/2"),
        ("P(M | Height between 168 and 177)", "3/4"),
        ("P(M | 168 < Height <= 177)", "2/3"),
        ("P(Smoker | M)", "1/2"),
        ("P(not smoker | F)", "3/4"),
        ("P(Class = Third | F)", "1/2"),
        ("P(Age.group = 18-24 | M)", "1/4"),
        ("P(Score > 50%)", "5/8"),
        ("P(F | Shoe size = 41); witness: 80% vs 20%", "8/11"),
        (f"P(F | Shoe size = 41); {SHELF}", "3/5"),
        ("P(F); witness: 80% if F, 20% otherwise", "4/5"),
        ("P(F | Shoe size = 41); witness: 80% reliable", "8/11"),
        ("P(Class != Third)", "1/2"),
        ("P(F)? P(M)? witness: 80% vs 20%", "1/5"),
        ("P(Shoe size = 50)", "0"),
    ],
)
def test_wordings_and_their_readings_give_the_count(message, wanted, people):
    reply = ask(message, data=people)
    assert reply["exact"] == wanted, reply["text"]
    assert ask(reply["reading"], data=people)["exact"] == wanted


@pytest.mark.parametrize(
    ("message", "says", "mended"),
    [
        ("P(Gendr = F)", "Did you mean “Gender”", "1/2"),
        ("P(F | Class = Secnd)", "Did you mean “Second”", "1/2"),
        ("P(Secnd)", "Did you mean “Second”", "1/4"),
        ("P(F | size = 41)", "Did you mean “Shoe size”", "2/5"),
        ("P(Score > 50)", "percent signs", "5/8"),
        ("P(Height > 80%)", "no percent signs", "1"),
        ("P(Gender)", "Which of its values", "1/2"),
        ("P(F); tip: 50% if Height > 175", "no chance for the rows", "1/3"),
        ("P(F); witness: 80 vs 20", "percentage", "4/5"),
    ],
)
def test_a_slip_gets_a_suggestion_that_runs(message, says, mended, people):
    reply = ask(message, data=people)
    assert reply["status"] == "unclear" and says in reply["text"]
    assert exact(reply["suggestion"], data=people) == Fraction(mended)


@pytest.mark.parametrize(
    ("message", "status", "says"),
    [
        ("P(F | Shoe size = 50)", "impossible", "No row has"),
        ("P(F); tip: 10% if Height > 200, else 0%", "impossible", "“tip” rules out"),
        ("P(F); tip: 120% vs 20%", "impossible", "between 0% and 100%"),
        ("P(Gender > 3)", "unclear", "holds words"),
        ("P(Gender = 1)", "unclear", "holds words"),
        ("P(Height > tall)", "unclear", "Only numbers"),
        ("P(Height = NA)", "unclear", "missing cell"),
        ("P(Class = Gender)", "unclear", "not with another column"),
        ("P(Class = Steerage)", "unclear", "“Third”"),
        ("how does height matter", "unclear", "P(event | condition)"),
        ("who?", "unclear", "What shall I work out"),
        ("sheet 2", "unclear", "no sheets"),
        (f"P({' or '.join(f'Height = {n}' for n in range(101))})", "refused", "100 comparisons"),
    ],
)
def test_a_dead_end_names_its_cause(message, status, says, people):
    reply = ask(message, data=people)
    assert reply["status"] == status and says in reply["text"]


def test_the_reply_gives_counts_a_base_rate_an_interval_and_a_warning(people):
    reply = ask("P(F | Shoe size = 41)", data=people)
    low, high = binomtest(2, 5).proportion_ci(method="exact")
    assert reply["counts"] == [[2, 2], [3, 1]]
    assert "base rate is 50.0%: 4 of 8 rows" in reply["text"]
    assert f"{low:.1%} to {high:.1%}" in reply["text"]
    assert "only 5 rows" in reply["text"]


def test_who_ranks_the_rows_by_their_weight(people):
    text = ask(f"P(F | Shoe size = 41); {SHELF}", "who?", data=people)["text"]
    rows = [line.split() for line in text.splitlines() if line[:4].strip().isdigit()]
    assert [(row[0], row[1], row[-1]) for row in rows] == [
        ("3", "Cat", "40.0%"),
        ("2", "Bea", "20.0%"),
        ("4", "Dan", "20.0%"),
        ("8", "Hal", "20.0%"),
    ]


@pytest.mark.parametrize(
    ("messages", "wanted"),
    [
        (["P(F | Shoe size = 41)", "witness: 80% vs 20%"], "8/11"),
        (["P(F); witness: 80% vs 20%", "P(M)?"], "1/5"),
        (["P(F); witness: 80% vs 20%", "witness: 90% vs 10%"], "9/10"),
        (["P(F); witness: 80% vs 20%", "second witness: 80% vs 20%"], "16/17"),
        (["P(F); witness: 80% vs 20%", "witness: 90% reliable"], "9/10"),
        (["P(F); witness: 80% vs 20%", "no clues"], "1/2"),
        (["P(F)", "witness: 80% vs 20%", "undo"], "1/2"),
        (["P(F); witness: 80% vs 20%", "why?"], "4/5"),
        ([f"P(F); {SHELF}; who?", "P(F); witness: 80% vs 20%"], "4/5"),
        ([f"P(F); {SHELF}; who?", "P(F | Shoe size = 41)"], "3/5"),
        (["P(F) by Height", "P(F)"], "1/2"),
        (["P(F)", "P(Gendr = M)", "witness: 80% vs 20%"], "4/5"),
        (["P(F)", MAMMOGRAM], "25/322"),
        (["P(F)", "prior 1%, sensitivity 80%", "9.6%"], "25/322"),
        ([MAMMOGRAM, "what if the prior is 10%?"], "25/52"),
        ([MAMMOGRAM, "P(Gender = F | Shoe size = 41)"], "2/5"),
        (["P(F) = 0.3, P(M | F) = 0.5, P(F and M)?", "P(not F)?"], "7/10"),
        (["P(A) = 0.3, P(not A)?", "P(Smoker)"], "3/8"),
    ],
)
def test_follow_ups(messages, wanted, people):
    assert exact(*messages, data=people) == Fraction(wanted)


def test_without_a_table_the_reply_says_how_to_attach_one():
    assert "--data FILE" in ask("P(Gender = F) by Dept")["text"]


def test_a_table_of_counts_is_weighted_until_a_clause_says_otherwise(saved):
    path = saved("kind,FREQ,stock\na,3,10\nb,1,30\nb,,5\n")
    assert exact("P(a)", data=path) == Fraction(3, 4)
    assert "“FREQ”" in ask("P(a)", data=path)["text"]
    assert exact("P(a)", "unweighted", data=path) == Fraction(1, 3)
    assert exact("P(a)", "weighted by stock", "P(b) by kind", data=path) == Fraction(7, 9)


@pytest.mark.parametrize("header", ["kind,frequency", "kind,word count"])
def test_other_columns_are_not_taken_for_counts(header, saved):
    cell = "0.5" if "frequency" in header else "5"
    assert exact("P(a)", data=saved(f"{header}\na,{cell}\nb,1\n")) == Fraction(1, 2)


def test_a_count_that_is_not_whole_far_down_is_asked_about(saved):
    reply = ask("P(a)", data=saved("kind,count\n" + "a,2\n" * 600 + "b,-1\n"))
    assert reply["status"] == "unclear" and reply["suggestion"].endswith("unweighted")


def test_huge_counts_get_their_interval(saved):
    reply = ask("P(a)", data=saved("kind,count\na,100000000000000\nb,300000000000000\n"))
    assert reply["exact"] == "1/4" and "25.0% to 25.0%" in reply["text"]


def test_simpsons_paradox_is_pointed_out_only_where_it_holds():
    assert (
        "lowers the chance (58.0% against 70.0%), but it raises it in 2 of the 2"
        in (ask("P(pass | Tutored) by Course", data=TUTORING)["text"])
    )
    assert "Simpson" not in ask("P(pass | Algebra) by Tutored", data=TUTORING)["text"]


def test_a_stray_word_is_reported_and_numbers_still_compare_as_numbers(saved):
    path = saved("x,y\n9,a\n10,a\n100,b\nlots,b\n")
    reply = ask("P(x > 9.5)", data=path)
    assert reply["exact"] == "2/3" and "1 row where “x” is not a number (“lots”)" in reply["text"]
    assert "“lots”" in ask("P(x = 9)", data=path)["text"]
    assert exact("P(x > 50 or x = lots)", data=path) == Fraction(1, 2)


def test_one_cell_with_a_percent_sign_does_not_make_a_column_of_percentages(saved):
    assert exact("P(x >= 40)", data=saved("x,y\n39,a\n41,a\n42%,b\n")) == Fraction(1, 3)


def test_a_value_that_differs_only_in_punctuation_is_reported(saved):
    assert "“yes.”" in ask("P(x = yes)", data=saved("x,y\nyes,1\nyes.,2\nno,3\n"))["text"]


@pytest.mark.parametrize("value", ["over 25", "<=50K", "18 to 25", "2024-01-02", "not sure"])
def test_a_value_that_looks_like_the_language_needs_no_quotes(value, saved):
    assert exact(f"P(x = {value})", data=saved(f"x,y\n{value},1\nu,2\nv,3\n")) == Fraction(1, 3)


def test_a_lone_value_is_looked_for_in_every_row(saved):
    path = saved("home,work\n" + "Oslo,Lima\n" * 600 + "Perth,Oslo\n")
    assert exact("P(Perth)", data=path) == Fraction(1, 601)
    assert "more than one column" in ask("P(Oslo)", data=path)["text"]


def test_a_table_with_no_question_is_described_with_three_that_run(people):
    [reply] = replies("", data=people)
    text = ask("describe", data=people)["text"]
    assert reply.headline == "The table has 8 rows and 8 columns."
    assert "Height: numbers from 160 to 190; 1 empty or NA" in text
    assert "Score: numbers from 12.5% to 99%" in text
    assert "Class: Third (4), First (2), Second (2)" in text
    buttons = [b for node in reply.nodes if type(node) is Actions for b in node.buttons]
    questions = [button.message for button in buttons if button.message.startswith("P(")]
    assert len(set(questions)) == 3
    assert all(ask("", question, data=people)["exact"] for question in questions)


@pytest.mark.parametrize(
    ("question", "advice"),
    [
        ("P(Shoe size = 38, 41)", "put “or” between"),
        ("P(Shoe size is not 38 or 41)", "!= 38 and"),
        ("P(Class != First and Second)", "neither"),
        ("P(M or Smoker but not Class = First)", "P((M or Smoker) but not Class = First)"),
    ],
)
def test_a_list_that_would_be_misread_is_asked_about(people, question, advice):
    reply = ask(question, data=people)
    assert reply["status"] == "unclear" and advice in reply["text"]


def test_a_column_that_may_hold_counts_is_pointed_out(saved):
    table = saved("sex,smoker,n\nf,yes,10\nf,no,90\nm,yes,30\n")
    assert "add “weighted by" in ask("P(smoker | f)", data=table)["text"]
    assert exact("P(smoker | f)", "weighted by n", data=table) == Fraction(1, 10)


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_the_rule_of_a_markdown_table_is_no_row(saved, end):
    lines = ["| sex | smoker |", "|:---|---:|", "| f | yes |", "| f | no |", "| m | no |"]
    table = saved(end.join(lines))
    assert exact("P(sex = f)", data=table) == Fraction(2, 3)
    assert "3 rows and 2 columns" in ask("describe", data=table)["text"]
