"""Small programs that are hard on the runtime."""

import decimal
import math

from .model import MODULUS, Program, case, said, said_hash, said_sum


@case("size", 200_000)
def callcc_each_level(n: int) -> Program:
    return Program(f"""
fun sum 0 = 0
  | sum i = add (SMLofNJ.Cont.callcc (fn k => if i < zero then SMLofNJ.Cont.throw k 0 else i), sum (i - 1))
val () = sayInt (sum {n})""", said_sum(n))


@case("size", 200_000)
def deep_generator(n: int) -> Program:
    return Program(f"""
structure T = MLton.Thread
val consumer : int option T.t option ref = ref NONE
val producer : unit T.t option ref = ref NONE
fun yield x = T.switch (fn t => (producer := SOME t; T.prepare (valOf (!consumer), x)))
fun walk 0 = 0 | walk i = (yield (SOME i); 1 + walk (i - 1))
val () = producer := SOME (T.new (fn () => (ignore (walk {n}); yield NONE)))
fun next () = T.switch (fn t => (consumer := SOME t; T.prepare (valOf (!producer), ())))
fun sum s = case next () of NONE => s | SOME x => sum (add (x, s))
val () = sayInt (sum 0)""", said_sum(n))


@case("runtime", 10_000_000)
def deep_recursion(n: int) -> Program:
    return Program(f"fun sum 0 = 0 | sum n = add (n, sum (n - 1))\nval () = sayInt (sum (zero + {n}))",
                   said_sum(n))


@case("runtime", 10_000_000)
def deep_allocation(n: int) -> Program:
    """Quadratic for a collector that rescans the whole stack every time."""
    digits = sum(n - 10**d + 1 for d in range(len(str(n))))
    return Program(f"""fun widths 0 = [] | widths n = size (Int.toString n) :: widths (n - 1)
val () = sayInt (foldl op+ 0 (widths (zero + {n})))""", said(digits))


@case("runtime", 100_000_000)
def tail_closures(n: int) -> Program:
    return Program(f"""val table = Array.array (2, fn (_ : int, sum : int) => sum)
fun stage (next, k) = fn (0, sum) => sum | (n, sum) => Array.sub (table, next) (n - 1, sum + k)
val () = (Array.update (table, 0, stage (1, 1)); Array.update (table, 1, stage (0, 2)))
val () = sayInt (Array.sub (table, zero) ({n}, 0))""", said(n + n // 2), memory_cap=256)


@case("runtime", 20_000_000)
def live_list(n: int) -> Program:
    return Program(f"""fun churn (0, sum) = sum | churn (k, sum) = churn (k - 1, sum + length (upTo 10000))
val () = let val live = upTo {n} in sayInt (churn ({n // 2000}, 0)); sayInt (foldl add 0 live) end""",
                   said(n // 2000 * 10000) + said_sum(n))


@case("runtime", 2_000_000)
def old_array(n: int) -> Program:
    """Every slot gets a fresh list ten times, in scattered order (7919 is prime)."""
    return Program(f"""val () = let
  val slots = Array.array ({n}, [zero])
  fun go (0, _) = ()
    | go (k, i) = (Array.update (slots, i, [hd (Array.sub (slots, i)) + 1, i]); go (k - 1, (i + 7919) mod {n}))
in go ({10 * n}, 0); sayInt (Array.foldl (fn (xs, sum) => foldl add sum xs) 0 slots) end""",
                   said((10 * n + n * (n - 1) // 2) % MODULUS))


@case("runtime", 5_000_000)
def long_equality(n: int) -> Program:
    return Program(f"""fun compare (xs, ys) = say (Bool.toString (xs = ys))
val () = let val xs = upTo {n} in compare (xs, upTo {n}); compare (xs, upTo {n + 1}) end""",
                   said("true") + said("false"))


@case("runtime", 10_000_000)
def raise_handle(n: int) -> Program:
    return Program(f"""exception Plain and Carrying of int
val throw : (int -> int) ref = ref (fn i => i)
val () = if zero = 0 then throw := (fn i => raise (if i mod 3 = 0 then Plain else Carrying i)) else ()
fun go (0, sum) = sum | go (i, sum) = go (i - 1, sum + (!throw i handle Plain => 1 | Carrying k => k - i + 2))
val () = sayInt (go ({n}, 0))""", said(2 * n - n // 3))


@case("runtime", 2_000)
def safe_for_space(n: int) -> Program:
    """The n closures that are kept need one number each, not the big list in scope around them."""
    return Program(f"""fun outer (big, k) = fn () => let val count = length big in fn () => count + k end
val kept = map (fn k => outer (upTo 50000, k) ()) (upTo {n})
val () = sayHash (map (fn f => f ()) kept)""", said_hash(range(50001, 50001 + n)), memory_cap=512)


@case("runtime", 20_000)
def big_factorial(n: int) -> Program:
    return Program(f"""fun times (k, product) = IntInf.* (IntInf.fromInt k, product)
val () = say (IntInf.toString (foldl times (IntInf.fromInt 1) (upTo {n})))""",
                   said(decimal.Decimal(math.factorial(n))))  # str(int) refuses this many digits


@case("runtime")
def flush_on_exception(_: int) -> Program:
    return Program("""val () = TextIO.output (TextIO.stdOut, "one line\\nand a half")
val () = raise Fail "the end\"""", "one line\nand a half", fails=True, mentions="Fail")
