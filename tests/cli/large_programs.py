"""Programs large enough to take the paths that keep compile time linear, on each engine."""

import os

from harness.command_line import Sandbox, expect

PRELUDE = """val zero = length (CommandLine.arguments ())
fun show n = print (Int.toString n ^ " ")
fun hash xs = foldl (fn (x, h) => (31 * h + x) mod 1000003) 0 xs
"""


def hashed(values: list[int]) -> str:
    state = 0
    for value in values:
        state = (31 * state + value) % 1000003
    return f"{state} "


def check(box: Sandbox, program: str, wanted: str) -> None:
    box.write("a.sml", PRELUDE + program)
    for flags in ("", "-O0", "--engine=vm --no-cache"):
        expect(box.simile("run", "-w", "--verify", *flags.split(), "a.sml"), wanted)


def test_a_long_computed_list_keeps_its_order_and_that_of_its_effects(box: Sandbox) -> None:
    items = [str(i) if i % 7 == 0 else "next ()" for i in range(300)]
    triples = ", ".join(f"(zero + {i}, {i}.0, SOME zero)" for i in range(200))
    counted = iter(range(1, 301))
    check(box, f"""val count = ref zero
fun next () = (count := !count + 1; !count)
val () = show (hash [{", ".join(items)}])
val () = show (hash (map #1 [{triples}]))
val () = show (hash (map (fn (n, _, _) => n) [{triples.replace("SOME ", "")}]))""",
          hashed([i if i % 7 == 0 else next(counted) for i in range(300)]) + 2 * hashed(list(range(200))))


def test_a_continuation_can_make_a_long_list_twice(box: Sandbox) -> None:
    items = ", ".join("mark ()" if i == 100 else f"zero + {i}" for i in range(200))
    check(box, f"""val again : int SMLofNJ.Cont.cont option ref = ref NONE
fun mark () = SMLofNJ.Cont.callcc (fn k => (again := SOME k; 100))
val () = show (hash [{items}])
val () = case !again of NONE => () | SOME k => (again := NONE; SMLofNJ.Cont.throw k 7)""",
          hashed(list(range(200))) + hashed([7 if i == 100 else i for i in range(200)]))


def test_deeply_nested_functions_reach_what_they_capture(box: Sandbox) -> None:
    steps = "".join(f"(zero + {i}, real {i}) >>= (fn (x{i}, r{i}) => " for i in range(60))
    names = ", ".join(f"x{i}, floor r{i}" for i in range(60))
    wanted = [i for i in range(60) for _ in range(2)]
    check(box, f"""infix 1 >>=
val calls = ref 0
fun x >>= f = (calls := !calls + 1; hd (map f [x]))
val () = show ({steps}
  let fun all () = hash [{names}] fun loop 0 = all () | loop n = loop (n - 1) + x0 in loop 3 end{")" * 60})""",
          hashed(wanted))


def test_opening_a_large_structure_hides_and_is_hidden_as_usual(box: Sandbox) -> None:
    members = "".join(f"val x{i} = {i} " for i in range(600))
    chain = "".join(f"structure S{i + 1} = struct open S{i} val y{i} = {i} val x7 = x7 + 1 end\n" for i in range(700))
    check(box, f"""structure S0 = struct {members} datatype t = A | B end
structure Other = struct {members.replace("= ", "= 1000 + ")} end
{chain}
structure Mixed = struct val x1 = ~1 val own = 5 open S700 val x2 = ~2 local open Other in val z = x3 end end
structure Both = struct open Other S0 val x4 = ~4 end
structure Cut : sig val x7 : int val y3 : int end = S700
functor F () = struct open S0 datatype u = U end
structure G = F ()
val x5 = ~5
local open Other in open Mixed end
val () = app show [x1, x2, x3, x5, x7, y699, own, z, Both.x3, Both.x4, Cut.x7, Cut.y3, G.x599]
val () = show (case B of A => 0 | B => 1)""", "1 ~2 3 5 707 699 5 1003 3 ~4 707 3 599 1 ")


def test_a_functor_and_a_top_level_use_see_an_opened_large_structure(box: Sandbox) -> None:
    members = "".join(f"val x{i} = {i} " for i in range(600))
    check(box, f"""structure Large = struct {members} fun length _ = 99 fun use text = print text end
open Large
functor F () = struct val member = x7 val hiding = length [1] end
structure A = F ()
val () = app show [A.member, A.hiding];
use "mine";""", "7 99 mine")
    expect(box.simile("check", "a.sml"))


def test_the_executable_is_the_same_on_one_core_and_on_all(box: Sandbox) -> None:
    functions = "".join(f"fun f{i} n = if n < 2 then {i} else f{i} (n - 1) + f{i} (n - 2)\n" for i in range(2000))
    names = ", ".join(f"f{i}" for i in range(2000))
    box.write("a.sml", f"{PRELUDE}{functions}val () = show (hash (map (fn f => f (zero + 3)) [{names}]))")
    expect(box.simile("build", "a.sml"))
    expect(box.run("./a"), hashed([3 * i for i in range(2000)]))
    on_all = (box.folder / "a").read_bytes()
    expect(box.run("taskset", "--cpu-list", str(min(os.sched_getaffinity(0))), str(box.executable), "build", "a.sml"))
    assert (box.folder / "a").read_bytes() == on_all


def test_a_record_may_hold_more_refs_than_could_be_flattened(box: Sandbox) -> None:
    count = 22_000  # Their contents would take more than the 65,535 fields that an object can have.
    check(box, f"""fun make z = ({", ".join(["ref (z, z, z)"] * count)})
val records = ref [make zero]
val () = case !records of [t] => (#{count} t := (1, 2, 3); show (#2 (!(#{count} t)) + #1 (!(#1 t)))) | _ => ()""",
          "2 ")
