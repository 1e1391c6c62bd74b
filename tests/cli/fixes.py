"""The first fix of a message mends the slip that the message is about."""

import json

from harness.command_line import Sandbox, expect

SLIPS = [
    ("val n = lenght [1]", "val n = length [1]"),
    ("val n = List.lenght [1]", "val n = List.length [1]"),
    ("val n = filter (fn x => x) [true]", "val n = List.filter (fn x => x) [true]"),
    ("val b = true&&false", "val b = true andalso false"),
    ("val b = 1 != 2", "val b = 1 <> 2"),
    ("val x : float = 1.0", "val x : real = 1.0"),
    ("fun f (p : {x : int}) = p.x", "fun f (p : {x : int}) = (#x p)"),
    ("val f = fn n => f n + 1", "val rec f = fn n => f n + 1"),
    ("val b = !true", "val b = not true"),
    ("val () = print Int.toString 1", "val () = print (Int.toString 1)"),
    ("val n = Int.max 1 2", "val n = Int.max (1, 2)"),
    ("val l = map(fn x => x, [1])", "val l = map (fn x => x) [1]"),
    ("val n = foldl * 1 [2]", "val n = foldl (op * ) 1 [2]"),
    ("val n = abs -1", "val n = abs ~1"),
    ("val n = -1", "val n = ~1"),
    ('val s = "a" + "b"', 'val s = "a" ^ "b"'),
    ("val n = 4/2", "val n = 4 div 2"),
    ("val l = [1] :: [2]", "val l = [1] @ [2]"),
    ("val l = [1] @ 2", "val l = [1] @ [2]"),
    ('val n = length "a"', 'val n = size "a"'),
    ("val n = head [1]", "val n = hd [1]"),
    ("val () = print 1", "val () = print (Int.toString 1)"),
    ("fun f (x:xs) = x", "fun f (x::xs) = x"),
    ("val b : boolean = true", "val b : bool = true"),
    ("val x = .5", "val x = 0.5"),
    ("val s = \u201ca\u201d", 'val s = "a"'),
    ("val x =\u00a01", "val x = 1"),
    ("val x == 1", "val x = 1"),
    ("val x = (1 + 2\nval y = 1", "val x = (1 + 2)\nval y = 1"),
    ("val x = let val y = 1 in y", "val x = let val y = 1 in y end"),
    ("val x = let y = 1 in y end", "val x = let val y = 1 in y end"),
    ("val x = let rec f x = x in 1 end", "val x = let fun f x = x in 1 end"),
    ("val x = 1 + if true then 1 else 2", "val x = 1 + (if true then 1 else 2)"),
    ("val x = if true and false then 1 else 2", "val x = if true andalso false then 1 else 2"),
    ("val x = if 1 => 2 then 1 else 2", "val x = if 1 >= 2 then 1 else 2"),
    ("val x = if true then 1; else 2", "val x = if true then 1 else 2"),
    ('val () = if true then print "a"', 'val () = if true then print "a" else ()'),
    ("val x = case 1 of _ = 0", "val x = case 1 of _ => 0"),
    ("val f = fn x -> x", "val f = fn x => x"),
    ("val l = [1, 2,]", "val l = [1, 2]"),
    ("type t = A | B", "datatype t = A | B"),
    ("datatype t = A, B", "datatype t = A | B"),
    ("datatype t = A int", "datatype t = A of int"),
    ("signature S : sig end", "signature S = sig end"),
    ("fun f 0 = 1;\nfun f n = n", "fun f 0 = 1\n  | f n = n"),
    ("val f x = x", "fun f x = x"),
    ("fun f 0 = 1\n    f n = n", "fun f 0 = 1\n    | f n = n"),
    ('val x = 1\nprint "a"', 'val x = 1\nval () = print "a"'),
    ("datatype t = Red | Blue fun f Red = 1 | f x = case x of Red => 1 | Bleu => 2",
     "datatype t = Red | Blue fun f Red = 1 | f x = case x of Red => 1 | Blue => 2"),
]


def fixed(box: Sandbox, text: str) -> str:
    box.write("a.sml", text + "\n")
    said = box.simile("check", "--format", "json", "a.sml").output.splitlines()
    fixes = json.loads(said[0]).get("fixes")
    assert fixes, f"no fix for {text!r}: {said}"
    lines = text.split("\n")

    def offset(line: int, column: int) -> int:
        return sum(len(above) + 1 for above in lines[:line - 1]) + column - 1

    for edit in reversed(fixes[0]["edits"]):
        text = (text[:offset(edit["line"], edit["column"])] + edit["text"]
                + text[offset(edit["end_line"], edit["end_column"]):])
    return text


def test_fixes_mend_slips(box: Sandbox) -> None:
    wrong = [(got, mended) for slip, mended in SLIPS if (got := fixed(box, slip)) != mended]
    assert wrong == [], wrong
    for _, mended in SLIPS:
        box.write("a.sml", mended + "\n")
        expect(box.simile("check", "-w", "a.sml"))
