"""Text as it is while someone types it: one mistake gives one message, and hides no other."""

import json
import random
import re

from harness.command_line import Sandbox, expect_mention
from harness.model import ROOT

SAMPLES = [(ROOT / name).read_text() for name in (
    "examples/queens.sml", "tests/workloads/parsec.sml", "tests/workloads/rbmap.sml",
    "tests/workloads/hashtable.sml")]
SYNTAX_CODES = {"syntax", "unclosed-comment", "unclosed-string", "illegal-character"}
TOKEN = re.compile(r'''"(?:[^"\\\n]|\\.)*"|\(\*.*?\*\)|[\w'.]+|[-!#$%&*+/:<=>?@\\^`|~]+|\S''', re.S)
CLOSERS = {")", "]", "}", "end", "in", "then", "else", "of"}
LATER_MISTAKE = '\nval later = 1 + "one"\n'


def errors_of(box: Sandbox, text: str) -> list[tuple[int, str]]:
    box.write("a.sml", text)
    outcome = box.simile("check", "-w", "--format", "json", "a.sml")
    messages = [json.loads(line) for line in outcome.output.splitlines()]
    assert outcome.status == (1 if messages else 0), (text, outcome)
    return [(message["line"], message["code"]) for message in messages]


def test_a_prefix_has_no_errors_but_its_first(box: Sandbox) -> None:
    chance = random.Random(1)
    for sample in SAMPLES:
        for end in chance.sample(range(len(sample)), 25):
            codes = [code for _, code in errors_of(box, sample[:end])]
            assert len(codes) == 1 or not SYNTAX_CODES.intersection(codes), (sample[:end], codes)


def test_a_file_that_ends_inside_an_escape(box: Sandbox) -> None:
    assert errors_of(box, 'val s = "a\\') == [(1, "unclosed-string")]


def test_a_missing_closer_hides_no_later_error(box: Sandbox) -> None:
    chance = random.Random(2)
    for sample in SAMPLES:
        closers = [token for token in TOKEN.finditer(sample) if token[0] in CLOSERS]
        for token in chance.sample(closers, 20):
            text = f"{sample[:token.start()]} {sample[token.end():]}{LATER_MISTAKE}"
            errors = errors_of(box, text)
            assert len(errors) == 2 and errors[0][1] == "syntax", (text, errors)
            assert errors[1] == (text.count("\n"), "type-mismatch"), (text, errors)


def test_random_deletions_are_survived(box: Sandbox) -> None:
    chance = random.Random(3)
    for _ in range(60):
        text = chance.choice(SAMPLES)
        for _ in range(chance.randrange(1, 20)):
            start = chance.randrange(len(text))
            text = text[:start] + text[start + chance.randrange(1, 12):]
        assert all(1 <= line <= text.count("\n") + 1 for line, _ in errors_of(box, text))


def test_long_runs_of_junk(box: Sandbox) -> None:
    for junk in ["val x = (\n", "let ", "end ", ") ", "val ", "fun f x = let val y = 1\n", "(* ",
                 "if a ", " struct", "List. "]:
        assert errors_of(box, "val a = (\n " + junk * 50_000)


def test_later_files_see_a_broken_one(box: Sandbox) -> None:
    box.write("a.sml", "structure A = struct\n  fun f x = (x +\n  val n = 1\nend\n")
    box.write("b.sml", 'structure B = struct val s = A.f 1 ^ "a" val t = A.n ^ "b" end\n')
    box.write("p.mlb", "$(SML_LIB)/basis/basis.mlb a.sml b.sml\n")
    box.write("p.cm", "Library structure B is $/basis.cm b.sml a.sml\n")
    for project in ["p.mlb", "p.cm"]:
        outcome = box.simile("check", project)
        expect_mention(outcome, "a.sml:3:3: error", "b.sml:1:50: error")
        assert outcome.output.count(": error: ") == 2, outcome


def test_an_unneeded_member_must_still_parse(box: Sandbox) -> None:
    box.write("a.sml", "structure A = struct end\n")
    box.write("b.sml", "structure B = struct val x = end\n")
    box.write("p.cm", "Library structure A is a.sml b.sml\n")
    expect_mention(box.simile("check", "p.cm"), "b.sml:1:30: error")


def test_tools_refuse_a_broken_file(box: Sandbox) -> None:
    text = 'val () = print "ran"\nval x = List.\n'
    path = box.write("a.sml", text)
    for command in [["fmt"], ["run"], ["build"], ["simplify"], ["step"], ["emit", "ast"]]:
        outcome = box.simile(*command, "a.sml")
        expect_mention(outcome, "a.sml:2:13: error: expected a name after `List.`")
        assert "ran" not in outcome.output and path.read_text() == text, outcome
