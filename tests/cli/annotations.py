"""Each annotation that asks for a message gets one."""

from harness.command_line import Sandbox, expect, expect_mention
from harness.model import Outcome


def check(box: Sandbox, text: str, *annotations: str) -> Outcome:
    box.write("a.sml", text + "\n")
    quoted = " ".join(f'"{annotation}"' for annotation in annotations)
    box.write("a.mlb", f"$(SML_LIB)/basis/basis.mlb ann {quoted} in a.sml end\n")
    return box.simile("check", "a.mlb")


def test_each_level_of_each_check(box: Sandbox) -> None:
    for name, text in [
        ("nonexhaustiveBind", "val SOME x = SOME 1"),
        ("nonexhaustiveMatch", "fun f 0 = 0"),
        ("redundantBind", "val (_ | 1) = 1"),
        ("redundantMatch", "fun f _ = 0 | f 1 = 1"),
        ("redundantRaise", "val x = 1 handle Div => 0 | Div => 1"),
        ("nonexhaustiveRaise", 'val x = 1 handle Fail "a" => 0'),
        ("sequenceNonUnit", "fun f x = (x = x + 1; x)"),
        ("valrecConstr", "fun SOME x = x"),
    ]:
        expect(check(box, text, f"{name} ignore"))
        expect_mention(check(box, text, f"{name} warn"), ": warning: ", status=0)
        expect_mention(check(box, text, f"{name} error"), ": error: ")


def test_a_comparison_is_no_assignment(box: Sandbox) -> None:
    outcome = check(box, "fun f x = (x = x + 1; x)", "sequenceNonUnit warn")
    expect_mention(outcome, "[discarded-value]", "`:=`", status=0)


def test_unused_names_across_files(box: Sandbox) -> None:
    box.write("a.sml", "structure A = struct val used = 1 val spare = 2 end\n")
    box.write("b.sml", "val unwatched = A.used\n")
    box.write("a.mlb", 'ann "warnUnused true" in a.sml end b.sml\n')
    outcome = box.simile("check", "a.mlb")
    expect_mention(outcome, "the variable `spare` is never used", status=0)
    assert outcome.output.count("[unused]") == 1
    box.write("a.mlb", 'local ann "warnUnused true" in a.sml end in structure A end\n')
    expect(box.simile("check", "a.mlb"))


def test_force_used_spares_only_exports(box: Sandbox) -> None:
    outcome = check(box, "structure A = struct fun f x = 1 end", "warnUnused true", "forceUsed")
    expect_mention(outcome, "the variable `x` is never used", status=0)
    assert outcome.output.count("[unused]") == 1


def test_resolve_scope(box: Sandbox) -> None:
    scopes = ["dec", "strdec", "topdec", "program"]
    for narrowest, text in enumerate([
        "val y = let fun f x = x + x in f 1.0 end",
        "fun f x = x + x val y = f 1.0",
        "structure A = struct fun f x = x + x end val y = A.f 1.0",
        "fun f x = x + x; val y = f 1.0",
    ]):
        statuses = [check(box, text, f"resolveScope {scope}").status for scope in scopes]
        assert statuses == [1] * narrowest + [0] * (len(scopes) - narrowest), (text, statuses)
    expect_mention(check(box, "fun f r = #a r val y = f {a = 1}", "resolveScope dec"),
                   "[unresolved-record]")
    box.write("a.sml", "structure A = struct fun f x = x + 1 end;\n"
                       "val () = print (IntInf.toString (A.f 99999999999999999999))\n")
    expect(box.simile("run", "--default-ann", "resolveScope program", "a.sml"), "1" + "0" * 20)
