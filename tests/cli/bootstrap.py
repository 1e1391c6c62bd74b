"""`simile bootstrap`, on recipes whose compilers are ordinary text tools."""

import fcntl
import hashlib
import json
import os
import random
import re
import shutil
from typing import Any
from xml.etree import ElementTree

from harness.command_line import Sandbox, expect, expect_mention, in_shell
from harness.model import Outcome


def table(kind: str, **keys: object) -> str:
    return f"[[{kind}]]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in keys.items())


def program(name: str, language: str, path: object = "source", **keys: object) -> str:
    return table("program", name=name, path=path, written_in=language, **keys)


def compiler(name: str, language: str, source: str, target: str, path: str = "cat", *flags: str) -> str:
    return program(name, language, path, compiles=source, to=target, command=["{program}", *flags])


def interpreter(name: str, language: str, source: str, path: str = "sh") -> str:
    return program(name, language, path, interprets=source, command=["{program}", "{input}"])


def bootstrap(box: Sandbox, action: str, tables: list[str], *flags: str) -> Outcome:
    box.write("r.toml", 'machine = "M"\n' + "".join(tables))
    return box.simile("bootstrap", action, "r.toml", *flags)


def report(box: Sandbox) -> Any:
    return json.loads((box.folder / "r.work/report.json").read_text())


def statuses(box: Sandbox) -> list[str]:
    return [step["status"] for step in report(box)["steps"]]


SHELL = interpreter("sh", "M", "Shell")
COPY = [compiler("cat", "M", "A", "M"), program("p", "A"), table("goal", program="p")]


def self_hosting(box: Sandbox, source: str) -> list[str]:
    box.write("source", source)
    return [SHELL, compiler("seed", "M", "A", "Shell"), compiler("c", "A", "A", "Shell", "source"),
            table("goal", program="c", fixed_point=True)]


def test_plan_takes_the_shortest_chain(box: Sandbox) -> None:
    tables = [compiler("ab", "M", "A", "B", "ab"), compiler("bc", "M", "B", "C", "bc"),
              compiler("cm", "M", "C", "M", "cm"), compiler("ac", "M", "A", "C", "ac"),
              program("p", "A"), table("goal", program="p")]
    expect(bootstrap(box, "plan", tables), """\
On a machine that runs M:
  1. compile p from A to C with ac
  2. compile p from C to M with cm

Binaries that must be trusted: ac, cm
""")


def test_plan_names_the_missing_link_or_the_circle(box: Sandbox) -> None:
    goal = [program("p", "A"), table("goal", program="p")]
    expect_mention(bootstrap(box, "plan", [compiler("c", "B", "A", "M"), *goal]),
                   "r.toml:14:11: error: a link is missing: nothing compiles or interprets B",
                   "`c` compiles A, but is in B")
    expect_mention(bootstrap(box, "plan", [compiler("c", "B", "A", "M"), interpreter("i", "A", "B"), *goal]),
                   "the chain is a circle", "`c` compiles A, but is in B", "`i` interprets B, but is in A")
    expect_mention(bootstrap(box, "plan", [interpreter("i", "M", "A"), program("p", "A"),
                                           table("goal", program="p", language="M")]),
                   "nothing compiles A to M")


def test_the_longest_chain_and_one_too_long(box: Sandbox) -> None:
    tables = [compiler(f"c{i}", f"L{i}", f"L{i + 1}", "M") for i in range(98, 0, -1)]
    tables += [compiler("c0", "M", "L1", "M"), program("p", "L99"), table("goal", program="p")]
    expect_mention(bootstrap(box, "plan", tables), " 99. compile p from L99 to M with c98", status=0)
    expect_mention(bootstrap(box, "plan", [*tables, program("q", "M")]), "a recipe may have 100 programs")


def test_plan_exists_just_when_the_language_reduces(box: Sandbox) -> None:
    chance = random.Random(1)
    found = set()
    for _ in range(80):
        # The language that each is written in, that it accepts, and that it writes, if any.
        tools = [(chance.choice("MMABCD"), chance.choice("ABCD"), chance.choice("--MABCD")) for _ in range(6)]
        reduced = {"M", "-"}
        for _ in tools:
            reduced |= {source for own, source, target in tools if {own, target} <= reduced}
        tables = [interpreter(f"t{i}", own, source) if target == "-" else compiler(f"t{i}", own, source, target)
                  for i, (own, source, target) in enumerate(tools)]
        outcome = bootstrap(box, "draw", [*tables, program("p", "A"), table("goal", program="p", prints="")])
        expect_mention(outcome, *(["run p"] if "A" in reduced else ["[no-chain]"]), status=int("A" not in reduced))
        found.add(outcome.status)
    assert found == {0, 1}


def test_run_resumes_and_redoes_what_changed(box: Sandbox) -> None:
    tables = [compiler("ab", "M", "A", "B", "tr", "-d", "#"), compiler("bm", "M", "B", "M", "tr", "a-z", "A-Z"),
              program("p", "A"), table("goal", program="p")]
    for source, wanted in [("one", ["ran", "ran"]), ("one", ["resumed", "resumed"]),
                           ("one#", ["ran", "resumed"]), ("two", ["ran", "ran"])]:
        box.write("source", source)
        assert bootstrap(box, "run", tables).status == 0
        assert statuses(box) == wanted, source
    assert (box.folder / "r.work/p").read_text() == "TWO"
    assert report(box)["goals"][0]["sha256"] == hashlib.sha256(b"TWO").hexdigest()


def test_run_redoes_a_step_when_a_folder_that_it_depends_on_changes(box: Sandbox) -> None:
    box.write("source", "")
    tables = [COPY[0], program("p", "A", depends="."), COPY[2]]
    for part, wanted in [("1", "ran"), ("1", "resumed"), ("2", "ran")]:
        box.write("deep/down/part", part)
        assert bootstrap(box, "run", tables).status == 0
        assert statuses(box) == [wanted], part


def standard_ml(path: str) -> list[str]:
    command = ["{program}", "build", "{input}", "-o", "{output}"]
    return [program("simile", "M", "{simile}", compiles="SML", to="M", command=command),
            program("p", "SML", path), table("goal", program="p", prints="hi")]


def test_run_reads_the_members_of_project_files(box: Sandbox) -> None:
    box.write("a.mlb", "lib/b.mlb")
    box.write("lib/b.mlb", "$(SML_LIB)/basis/basis.mlb c.sml")
    box.write("a.cm", "Group is $/basis.cm lib/c.sml")
    for project in ("a.mlb", "a.cm"):
        for word, status, wanted in [("hi", 0, "ran"), ("hi", 0, "resumed"), ("ho", 1, "ran")]:
            box.write("lib/c.sml", f'(* We use no other file. *) structure C = struct val () = print "{word}" end')
            assert bootstrap(box, "run", standard_ml(project)).status == status
            assert statuses(box) == [wanted, "ran"], (project, word)


def test_run_never_trusts_a_step_that_may_read_more(box: Sandbox) -> None:
    part = box.folder / "part"
    box.write("uses.sml", f'use "{part}";')
    box.write("reads.sml", 'val () = print (TextIO.inputAll (TextIO.openIn (hd (CommandLine.arguments ()))))')
    box.write("beside", 'cat "$(dirname "$0")/part"')
    box.write("absolute", f"echo echo -n `cat '{part}'`")
    box.write("source", "")
    goal = table("goal", program="p", prints="hi")
    for text, tables in [
        ('print "hi";', standard_ml("uses.sml")),
        ("hi", [*standard_ml("reads.sml"), f"arguments = {json.dumps([str(part)])}\n"]),
        ("echo -n hi", [SHELL, compiler("c", "Shell", "A", "Shell", "beside"), program("p", "A"), goal]),
        ("echo -n hi", [SHELL, compiler("c", "M", "A", "Shell", "cat", str(part)), program("p", "A"), goal]),
        ("hi", [SHELL, compiler("cat", "M", "A", "B"), compiler("c", "M", "B", "Shell", "sh"),
                program("p", "A", "absolute"), goal]),
    ]:
        part.write_text(text)
        expect_mention(bootstrap(box, "run", tables), "Every goal is reached", status=0)
        part.write_text(text.replace("hi", "ho"))
        expect_mention(bootstrap(box, "run", tables), "differ at byte 2")


def test_equal_files_in_two_folders_are_two_steps(box: Sandbox) -> None:
    tables = [SHELL]
    for name in ("a", "b"):
        box.write(f"{name}/main", 'cat "$(dirname "$0")/part"')
        box.write(f"{name}/part", name)
        tables += [program(name, "Shell", f"{name}/main"), table("goal", program=name, prints=name)]
    assert bootstrap(box, "run", tables).status == 0


def test_an_interrupted_run_resumes_unless_its_surroundings_changed(box: Sandbox) -> None:
    box.write("source", "")
    box.write("scripts/first", 'cat "$(dirname "$0")/part"')
    tables = [*COPY, table("task", name="first", command=["sh", "{recipe}/scripts/first"]),
              table("task", name="second", command=["sh", "-c", 'eval "$END"', "{first}"])]
    box.write("r.toml", 'machine = "M"\n' + "".join(tables))

    def run(end: str) -> str:
        box.simile("bootstrap", "run", "r.toml", env={"END": end})
        return statuses(box)[0]

    box.write("scripts/part", "old")
    assert [run("kill $$"), run("kill $$")] == ["ran", "resumed"]
    box.write("scripts/part", "new")
    assert [run("kill $$"), run("true"), run("false"), run("true")] == ["ran", "resumed", "ran", "ran"]
    assert (box.folder / "r.work/first").read_text() == "new"


def test_a_signal_ends_the_step_and_all_that_it_started(box: Sandbox) -> None:
    box.write("source", "")
    # The inner shell holds the work folder's lock for as long as it lives.
    script = 'sh -c "kill -$SIGNAL $PPID; exec sleep 1000"; true'
    box.write("r.toml", 'machine = "M"\n' + "".join([*COPY, table("task", name="t", command=["sh", "-c", script])]))
    for name, said in [("TERM", "Terminated"), ("HUP", "Hangup")]:
        outcome = in_shell(box, f'env --default-signal SIGNAL={name} "$@"', "bootstrap", "run", "r.toml")
        expect_mention(outcome, f"the step `t` was killed: {said}", "The same command resumes the run.")
        records = os.open(box.folder / "r.work/.records", os.O_RDONLY)
        fcntl.flock(records, fcntl.LOCK_EX)
        os.close(records)
        assert not report(box)["succeeded"]


def test_missing_tools_are_named_together(box: Sandbox) -> None:
    box.write("source", "")
    tables = [*COPY, table("task", name="t", command=["absent-b"], uses=["cat", "absent-a"])]
    expect_mention(bootstrap(box, "run", tables), "hint: install `absent-a`, `absent-b`")


def test_a_link_does_not_make_a_diverse_route(box: Sandbox) -> None:
    box.write("source", "")
    (box.folder / "link").symlink_to("/bin/cat")
    shutil.copy("/bin/tac", box.folder / "other")
    for path, warns in [("./link", True), ("./other", False)]:
        tables = [compiler("a", "M", "A", "M"), compiler("b", "M", "A", "M", path), program("p", "A"),
                  table("goal", program="p", by=["a", "b"])]
        for action in ("plan", "run"):
            output = bootstrap(box, action, tables).output
            assert ("warning: b is the same file as a, so their routes are not diverse" in output) == warns, output


def test_a_tampered_stage_is_caught_and_made_again(box: Sandbox) -> None:
    tables = self_hosting(box, "cat\n")
    expect_mention(bootstrap(box, "run", tables), "stage 1 and stage 2 are equal", status=0)
    box.write("r.work/c.step.2/c", "cat; echo evil\n")
    expect_mention(bootstrap(box, "run", tables), "c.step.2/c` was changed after it was made", status=0)
    assert statuses(box) == ["resumed", "ran", "repeated", "repeated"]
    assert (box.folder / "r.work/c").read_text() == "cat\n"


def test_a_fixed_point_may_come_a_stage_late(box: Sandbox) -> None:
    # Each stage writes into the next one less than the number that it was given.
    source = 'n=2; sed "s/^n=./n=$((n > 0 ? n - 1 : 0))/"\n'
    expect_mention(bootstrap(box, "run", self_hosting(box, source)),
                   "[more] stage 4", "stage 3 and stage 4 are equal", status=0)


def test_a_compiler_with_no_fixed_point_fails(box: Sandbox) -> None:
    source = 'n=0; sed "s/^n=./n=$((n + 1))/"\n'
    expect_mention(bootstrap(box, "run", self_hosting(box, source)),
                   "stage 3 and stage 4 differ at byte 3: 0x32 against 0x33")
    assert not report(box)["succeeded"] and not report(box)["checks"][0]["holds"]
    assert not (box.folder / "r.work/c").exists()


def test_an_interpreter_breaks_the_circle(box: Sandbox) -> None:
    box.write("source", "grep -v '^#'\n# a comment\n")
    tables = [SHELL, compiler("c", "Shell", "Shell", "Shell", "source"), table("goal", program="c", fixed_point=True)]
    expect_mention(bootstrap(box, "run", tables), "stage 1: compile c from Shell to Shell with c on sh",
                   "stage 1 and stage 2 are equal", status=0)


def test_later_goals_use_what_earlier_goals_built(box: Sandbox) -> None:
    box.write("source", "echo old\n")
    tables = [SHELL, compiler("cat", "M", "A", "Shell"), compiler("renew", "M", "A", "Shell", "sed", "s/old/new/"),
              compiler("c", "A", "B", "M", "source"), program("p", "B"),
              table("goal", program="c", by="renew"), table("goal", program="p")]
    assert bootstrap(box, "run", tables).status == 0
    assert (box.folder / "r.work/p").read_text() == "new\n"


def test_wrong_output_fails(box: Sandbox) -> None:
    box.write("source", 'echo "$1"')
    tables = [SHELL, program("p", "Shell"), table("goal", program="p", arguments=["8"], prints="8")]
    expect_mention(bootstrap(box, "run", tables), "differ at byte 2: 0x0a against the end")


def test_a_failed_step_shows_its_command_and_the_end_of_its_log(box: Sandbox) -> None:
    box.write("source", "")
    outcome = bootstrap(box, "run", [*COPY, table("task", name="t", command=["sh", "-c", "seq 100; exit 3"])])
    expect_mention(outcome, "the step `t` ended with status 3", "sh -c 'seq 100; exit 3'\n  | 81\n", "| 100\n")
    expect_mention(bootstrap(box, "run", [*COPY, table("task", name="t", command=["true", "{output}"])]),
                   "the step `t` wrote no output")


def test_no_shell_sees_a_command_and_its_folders_are_empty(box: Sandbox) -> None:
    box.write("source", "text")
    litter = ["sh", "-c", 'ls -A . "$TMPDIR" | grep -c left; touch left "$TMPDIR/left"']
    tables = [*COPY, table("task", name="first", command=litter), table("task", name="second", command=litter),
              table("task", name="words", command=["printf", "[%s]", "$HOME; *", "", "{{a}}"]),
              table("task", name="both", command=["cat", "{p}", "{second}", "{words}"])]
    assert bootstrap(box, "run", tables).status == 0
    assert (box.folder / "r.work/both").read_text() == "text0\n[$HOME; *][][{a}]"


def test_paths_and_optional_programs(box: Sandbox) -> None:
    box.write("a folder/source", "text")
    box.write("other", "#!/bin/sh\necho next\n").chmod(0o755)
    tables = ['[paths]\nsrc = "the source"\nother = "another compiler"\n', COPY[0],
              compiler("other", "M", "A", "M", "{other}") + "optional = true\n",
              program("p", "A", "{src}/source"), table("goal", program="p", by=["cat", "other"])]
    expect_mention(bootstrap(box, "run", tables), "r.toml:3:1: error: this path is needed: the source", "--path src=")
    expect_mention(bootstrap(box, "run", tables, "--path", "src=a folder"), "other is not at hand", status=0)
    expect_mention(bootstrap(box, "run", tables, "--path", "src=a folder", "--path", "other=other"),
                   "the route from cat and the route from other differ at byte 1")
    expect_mention(bootstrap(box, "run", tables, "--path", "sauce=."), "no path `sauce`", status=2)
    expect_mention(bootstrap(box, "run", tables, "--path", "src=.", "--path", "other=typo"), "there is no `typo`")


def test_the_work_folder_is_guarded(box: Sandbox) -> None:
    box.write("source", "")
    expect_mention(bootstrap(box, "run", COPY, "--work-dir", "."), "already holds other files")
    expect_mention(bootstrap(box, "run", COPY, "--work-dir", "source/w"), "cannot make the work folder `source/w`")
    assert bootstrap(box, "run", COPY).status == 0
    lock = os.open(box.folder / "r.work/.records", os.O_RDONLY)
    fcntl.flock(lock, fcntl.LOCK_EX)
    outcome = bootstrap(box, "run", COPY)
    os.close(lock)
    expect_mention(outcome, "another run")


def test_mistakes_are_located(box: Sandbox) -> None:
    box.write("source", "")
    clean = 'machine = "M"\n' + "".join(COPY)
    for old, new, message in [
        ('machine = "M"', "machine = M", "1:11: error: this is not TOML"),
        ('machine = "M"', "", "1:1: error: `machine` is missing [bad-recipe]"),
        ('name = "p"', 'nome = "p"', "10:1: error: a program without `compiles` or `interprets` has no key `nome`"),
        ('name = "p"', 'name = "../p"', "10:8: error: `../p` cannot be a name"),
        ('name = "p"', 'name = "cat"', "10:8: error: the name `cat` is taken"),
        ('to = "M"\n', "", "2:1: error: `to` is missing"),
        ('["{program}"]', '"cat -n"', "8:11: error: `command` must be a list of strings"),
        ('["{program}"]', '["é", 1]', "8:17: error: this must be a string"),
        ('["{program}"]', '["cat"]', "8:1: error: the command must mention `{program}` once"),
        ('["{program}"]', '["{program}", "{inptu}"]', "8:25: error: `{inptu}` means nothing here"),
        ('["{program}"]', '["{program}", "{"]', "8:25: error: this has a brace with no partner"),
        ('["{program}"]', '["{program}", "{p}"]', "8:25: error: `p` is needed here before it is made"),
        ('path = "cat"', 'path = "no-such-cat"', "4:8: error: `no-such-cat` is not on the PATH"),
        ('path = "source"', 'path = "absent"', "11:8: error: there is no `"),
        ('program = "p"', 'program = "q"', "14:11: error: there is no program `q`"),
        ('program = "p"', 'program = "p"\nby = "p"', "15:6: error: `p` neither compiles nor interprets A"),
        ('program = "p"', 'program = "p"\nfixed_point = true', "15:1: error: `p` cannot compile itself"),
        ("[[goal]]", table("task", name="t", command=["cat", "{t}"]) + "[[goal]]", "14:8: error: the task `t` waits"),
    ]:
        text = clean.replace(old, new)
        for saved in [text, "\ufeff" + text.replace("\n", "\r\n").rstrip()]:
            box.write("r.toml", saved)
            expect_mention(box.simile("bootstrap", "run", "r.toml"), "r.toml:" + message)


def test_a_damaged_recipe_never_crashes(box: Sandbox) -> None:
    chance = random.Random(2)
    clean = 'machine = "M"\n' + "".join(self_hosting(box, ""))
    for _ in range(150):
        at = chance.randrange(len(clean))
        box.write("r.toml", clean[:at] + chance.choice("\"'[]{}=.,\n\\\0é\udcff1") + clean[at + chance.randrange(4):])
        outcome = box.simile("bootstrap", "draw", "r.toml")
        assert outcome.status == 0 or (outcome.status == 1 and re.match(r"r\.toml:\d+:\d+: ", outcome.output)), outcome


def test_draw_in_the_terminal(box: Sandbox) -> None:
    tables = [SHELL, compiler("c", "Shell", "A", "M"), program("p", "A"), table("goal", program="p", prints="")]
    expect(bootstrap(box, "draw", tables), """\
1. compile p from A to M with c on sh
2. run p
 ╭────╮                            ╭────╮
╭╯    ╰╮                          ╭╯    ╰╮
│  p   │                          │  p   │
│      │┌────────────────────────┐│      │
│  A   ││  A   →    c     →  M   ││  M   │
└──────┘└───────┐        ┌───────┘└──(2)─┘
                │        │        ┌──────┐
                │ Shell  │        │  M   │
                └────(1)─┘        ╲__  __╱
                ┌────────┐           ╲╱
                │ Shell  │
                │   sh   │
                │        │
                │   M    │
                └────────┘
                ┌────────┐
                │   M    │
                ╲___  ___╱
                    ╲╱

Legend: (1) marks the program that step 1 runs.
 ╭──────────╮  ┌────────────────────────────────┐ ┌──────────────┐
╭╯          ╰╮ │ reads  →   compiler   → writes │ │     runs     │
│  program   │ └─────────┐            ┌─────────┘ │ interpreter  │
│            │           │            │           │              │ ┌──────────┐
│ written in │           │ written in │           │  written in  │ │ machine  │
└────────────┘           └────────────┘           └──────────────┘ ╲____  ____╱
                                                                        ╲╱
""")


def test_names_in_an_svg_stay_text(box: Sandbox) -> None:
    language = "<script>&é"
    tables = [compiler("c", "M", language, "M"), program("p", language), table("goal", program="p")]
    expect(bootstrap(box, "draw", tables, "-o", "r.svg"))
    texts = [element.text for element in ElementTree.parse(box.folder / "r.svg").findall(".//{*}text")]
    assert texts.count(language) == 2, texts
    expect_mention(bootstrap(box, "draw", tables, "--goal", "q"), "no goal `q`", status=2)
