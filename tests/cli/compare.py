"""`simile compare`. A program that counts its runs in a file stands in for a faulty engine."""

from harness.command_line import Sandbox, expect, expect_mention

COUNT_RUNS = """val out = TextIO.openAppend "runs"
val () = (TextIO.output (out, "x"); TextIO.closeOut out)
val isFirst = OS.FileSys.fileSize "runs" = 1
"""


def test_every_run_gets_the_input_and_the_arguments(box: Sandbox) -> None:
    box.write("a.sml", "val () = app print (TextIO.inputAll TextIO.stdIn :: CommandLine.arguments ())\n"
                       "val () = Posix.Process.exit 0w3\n")
    expect_mention(box.simile("compare", "a.sml", "--", "de", stdin="abc"),
                   "the same on ", "vm -O0, eager steps: 5 bytes of output, exit 3\n", status=0)


def test_a_difference_in_output(box: Sandbox) -> None:
    box.write("a.sml", COUNT_RUNS + 'val () = print ("one\\nis " ^ Bool.toString isFirst ^ "\\nthree")\n')
    expect_mention(box.simile("compare", "a.sml"),
                   "differ in standard output, at line 2, byte 4:", '"is true\\n"', '"is false\\n"')


def test_a_difference_in_status(box: Sandbox) -> None:
    box.write("a.sml", COUNT_RUNS + "val () = if isFirst then () else Posix.Process.exit 0w9\n")
    expect_mention(box.simile("compare", "a.sml"), "differ in how they end", "exit 0", "exit 9")


def test_an_ill_typed_program_is_not_run(box: Sandbox) -> None:
    box.write("a.sml", "val x : int = ()\n")
    expect(box.simile("compare", "a.sml"), box.simile("check", "a.sml").output, 1)


def test_a_library_that_cannot_be_loaded_is_an_error(box: Sandbox) -> None:
    box.write("a.sml", "val x = 1\n")
    expect(box.simile("compare", "-lnosuch", "a.sml"), box.simile("run", "-lnosuch", "a.sml").output, 1)


def test_the_times_of_passes_are_no_difference(box: Sandbox) -> None:
    box.write("a.sml", "val x = 1\n")
    expect_mention(box.simile("compare", "--time-passes", "a.sml"), "the same on ", status=0)
