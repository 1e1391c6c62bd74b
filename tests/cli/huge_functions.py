"""Functions with so many live values that the back ends keep them in shared sets."""

import random
import sys

from harness.command_line import Sandbox, expect, expect_mention
from harness.model import ROOT

sys.path.append(str(ROOT / "tools"))
from stress_cases.live import OPAQUE, live_let, plain_text  # noqa: E402
from stress_cases.model import CASES, PRELUDE  # noqa: E402

SHAPES = {case.name: case.generate for case in CASES if case.name.startswith("live-")}
SIZE = 700  # Enough to pass the register allocator's lists and the budget of bytecode's liveness.
COLLECT_OFTEN = {"SIMILE_GC_STRESS": "1"}


def write(box: Sandbox, source: str) -> None:
    box.write("a.sml", PRELUDE + source)


def check_shapes(box: Sandbox, engine: str) -> None:
    assert SHAPES
    for generate in SHAPES.values():
        program = generate(SIZE)
        write(box, program.source)
        expect(box.simile("run", "--verify", f"--engine={engine}", "a.sml", env=COLLECT_OFTEN), program.output)


def test_values_survive_collections_in_native_code(box: Sandbox) -> None:
    check_shapes(box, "native")


def test_values_survive_collections_on_the_vm(box: Sandbox) -> None:
    check_shapes(box, "vm")


def test_a_frame_keeps_exactly_the_live_objects(box: Sandbox) -> None:
    bindings = "".join(f"val a{i} = make {i}\n" for i in range(SIZE))
    uses = "".join(f"if y = 0 then keep a{i} else (); {'count ();' * (i % 100 == 99)}\n" for i in range(SIZE))
    write(box, OPAQUE + f"""
val weaks : int array MLton.Weak.t list ref = ref []
val make = hide (fn i => let val a = Array.array (2, i) in weaks := MLton.Weak.new a :: !weaks; a end)
val keep = hide (fn a => Array.update (a, 0, 0))
val count = hide (fn () => (MLton.GC.collect (); sayInt (length (List.mapPartial MLton.Weak.get (!weaks)))))
val () = hide (fn y => let {bindings}in {uses}() end) zero""")
    for engine in ("native", "vm"):
        expect(box.simile("run", f"--engine={engine}", "a.sml"),
               "".join(f"result {left}\n" for left in range(SIZE - 100, -1, -100)))


def test_a_continuation_holds_a_huge_frame(box: Sandbox) -> None:
    program = live_let(SIZE, plain_text,
                       "MLton.Cont.callcc (fn k => (MLton.GC.collect (); MLton.Cont.throw (k, ())))")
    write(box, program.source)
    for engine in ("native", "vm"):
        expect(box.simile("run", f"--engine={engine}", "a.sml", env=COLLECT_OFTEN), program.output)


def test_executables_grow_in_step(box: Sandbox) -> None:
    sizes = []
    for count in (1, 2000, 8000):
        program = SHAPES["live-exits"](count)
        write(box, program.source)
        expect(box.simile("build", "a.sml"))
        expect(box.run("./a"), program.output)
        sizes.append((box.folder / "a").stat().st_size)
    assert sizes[2] - sizes[0] < 5 * (sizes[1] - sizes[0]), sizes


def test_assembly_of_a_huge_frame(box: Sandbox) -> None:
    program = SHAPES["live-calls"](3000)
    write(box, program.source)
    expect(box.simile("build", "-S", "a.sml"))
    expect(box.simile("build", "a.s"))
    expect(box.run("./a", env=COLLECT_OFTEN), program.output)


def test_too_large_a_closure_is_refused(box: Sandbox) -> None:
    uses = ";\n".join(f"see x{i}" for i in range(65_535))
    write(box, live_let(65_535, plain_text, f"hide (fn () => ({uses})) ()").source)
    expect_mention(box.simile("run", "a.sml"), "more than 65,534 local variables", "[limit]", "a.sml:")


def shuffled_loop(start: str) -> str:
    """Bytecode that twice prints and replaces each of its boxed letters, in blocks of no order."""
    boxes = "".join(f'%r{i} = new box, "{chr(97 + i % 26)}"\n' for i in range(SIZE))
    blocks = [f"""b{i}:
%text = get box, 0, %r{i}
%written = call_c write, 1, %text, 1
%r{i} = new box, %text
jump b{i + 1}
""" for i in range(SIZE)]
    random.Random(1).shuffle(blocks)
    return f"""import write(w32, payload, w64) -> w64
record box(ptr)
function main()
%turns = move.w64 0
{boxes}{start}
jump b0
{"".join(blocks)}b{SIZE}:
%turns = add.w64 %turns, 1
%again = less.w64 %turns, 2
branch %again, b0, done
done:
touch.ptr %last
return
end
"""


def test_bytecode_in_any_order(box: Sandbox) -> None:
    box.write("a.sma", shuffled_loop("%last = new box, #0"))
    expect(box.simile("run", "a.sma", env=COLLECT_OFTEN), "".join(chr(97 + i % 26) for i in range(SIZE)) * 2)
    box.write("a.sma", shuffled_loop("branch 1, set, b0\nset:\n%last = new box, #0"))
    expect_mention(box.simile("asm", "a.sma"), "`%last` may be read before it is assigned")
