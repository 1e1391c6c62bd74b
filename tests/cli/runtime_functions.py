"""A program must call the runtime's functions at their own types."""

from harness.command_line import Sandbox, expect, expect_mention

WRONG = "the runtime's function `simile_exit` has the C type `void (int32_t)`, but is called as"


def test_an_import_at_a_wrong_type_is_refused(box: Sandbox) -> None:
    for ml_type, argument, c_type in [("real -> unit", "1.0", "void (double)"),
                                      ("string -> unit", '"a"', "void (int64_t)"),
                                      ("unit -> unit", "()", "void (void)"),
                                      ("bool * bool -> unit", "(true, true)", "void (int8_t, int8_t)"),
                                      ("Int32.int -> real", "1", "double (int32_t)")]:
        box.write("a.sml", f'val () = print "no"\nval _ = (_import "simile_exit" : {ml_type};) {argument}')
        for command in (["run"], ["build"], ["build", "--engine=vm"]):
            expect_mention(box.simile(*command, "a.sml"), "a.sml:2:", f"{WRONG} `{c_type}`", "[bad-import]")


def test_a_result_may_be_ignored(box: Sandbox) -> None:
    box.write("a.sml", 'val () = (_import "simile_errno" : unit -> unit;) ()\n'
                       'val () = (_import "simile_exit" : Word8.word -> unit;) 0w7')
    for engine in ("native", "vm"):
        expect(box.simile("run", f"--engine={engine}", "--no-cache", "a.sml"), status=7)


def test_the_repl_carries_on(box: Sandbox) -> None:
    inputs = '(_import "simile_exit" : real -> unit;) (real (length (rev [1])));\nlength (rev [1, 2]);\n'
    outcome = box.simile("repl", stdin=inputs)
    assert WRONG in outcome.output and "val it = 2" in outcome.output, outcome


def test_bytecode_is_refused_before_it_starts(box: Sandbox) -> None:
    box.write("a.sma", "import simile_exit(f64)\nimport abort()\n"
                       "function main()\n  call_c abort\n  call never\n  return\nend\n"
                       "function never()\n  call_c simile_exit, 1.0\n  return\nend\n")
    expect_mention(box.simile("run", "a.sma"), f"in `never`, {WRONG} `void (double)`")
