(* Runs random programs twice: with real continuations, threads, handlers and recursion, and in a
   model that passes continuations as closures. Both must leave the same trace.

   Arguments: the number of programs, the deepest recursion, and "preempt" to switch threads on
   SIGALRM as well. *)
structure Cont = MLton.Cont
structure Thread = MLton.Thread

datatype exp =
    Number of int
  | Both of exp * exp
  | Deep of {depth : int, catchEvery : int, body : exp} (* Every so many levels has a handler. *)
  | Wide of exp (* Its frame is larger than a segment. *)
  | Handle of int * exp * exp
  | Raise of int
  | Save of int * exp (* Keeps its continuation in a slot. *)
  | Throw of int * exp (* Throws to a slot, while there is fuel. *)
  | Spawn of exp
  | Yield
  | Allocate
  | Collect

val slots = 3 and tags = 4
val (count, deepest, preempts) =
  case CommandLine.arguments () of
    a :: b :: rest => (valOf (Int.fromString a), valOf (Int.fromString b), rest = ["preempt"])
  | _ => raise Fail "usage"

fun generate seed =
  let
    val state = ref (Word64.fromInt seed)
    fun below n =
      (state := !state * 0w6364136223846793005 + 0w1442695040888963407;
       Word64.toInt (Word64.>> (!state, 0w34)) mod n)
    fun exp 0 =
          (case below 12 of
             0 => Raise (below tags)
           | 1 => Allocate
           | 2 => if below 4 = 0 then Collect else Allocate
           | k => if k < 7 then Yield else Number (below 100))
      | exp size =
          case below 14 of
            0 => Handle (below tags, exp (size - 1), exp (size div 3))
          | 1 => Handle (below tags, exp (size - 1), Yield)
          | 2 => Save (below slots, exp (size - 1))
          | 3 => Both (Save (below slots, exp 0), exp (size - 1))
          | 4 => Throw (below slots, exp (size - 1))
          | 5 => Both (Spawn (exp (size div 2)), exp (size div 2))
          | 6 => Wide (exp (size - 1))
          | 7 => Deep {depth = below deepest, catchEvery = 1 + below 200, body = exp (size - 1)}
          | 8 => Deep {depth = below 30, catchEvery = 1 + below 10, body = exp (size - 1)}
          | _ => Both (exp (size div 2), exp (size div 2))
  in
    exp 40
  end

fun mix (a, b) = (a * 31 + b) mod 1000003
val trace = ref 0
val fuel = ref 0
fun note x = (trace := mix (!trace, x); x)
fun burn () = !fuel > 0 andalso (fuel := !fuel - 1; true)
(* A frame holds such a list across a call, so a missed or stale pointer changes the result. *)
fun held n = List.tabulate (1 + n mod 2, fn i => n + i)
fun release (list, x) = foldl mix x list
val garbage = ref []

fun queue () =
  let
    val front = ref [] and back = ref []
    fun take () =
      case (!front, !back) of
        (x :: rest, _) => (front := rest; SOME x)
      | ([], []) => NONE
      | ([], later) => (front := rev later; back := []; take ())
  in
    (fn x => back := x :: !back, take)
  end

exception Tag of int

fun real program =
  let
    val saved : int Cont.t option array = Array.array (slots, NONE)
    val (put, take) = queue ()
    val caller = ref NONE
    fun next () = case take () of SOME thread => thread | NONE => valOf (!caller)
    fun spawn e =
      put (Thread.prepare (Thread.new (fn () =>
        (note (eval e handle Tag t => 1000 + t); Thread.switch (fn _ => next ()))), ()))
    and eval (Number n) = note n
      | eval (Both (a, b)) = let val x = held (eval a) in note (release (x, eval b)) end
      | eval (Deep {depth, catchEvery, body}) =
          let
            fun down 0 = eval body
              | down n =
                  let
                    val list = held n
                  in
                    release (list,
                      if n mod catchEvery <> 0 then down (n - 1)
                      else down (n - 1) handle Tag 0 => if n mod 3 = 0 then note n else raise Tag 0)
                  end
          in
            note (down depth)
          end
      | eval (Wide e) = wide e
      | eval (Handle (tag, body, other)) =
          (eval body handle Tag t => if t = tag then note (eval other + 1) else raise Tag t)
      | eval (Raise tag) = raise Tag tag
      | eval (Save (slot, e)) = note (Cont.callcc (fn k => (Array.update (saved, slot, SOME k); eval e)))
      | eval (Throw (slot, e)) =
          let
            val x = eval e
          in
            case Array.sub (saved, slot) of
              SOME k => if burn () then Cont.throw (k, x + 1) else x
            | NONE => x
          end
      | eval (Spawn e) = (if burn () then spawn e else (); 0)
      | eval Yield = (Thread.switch (fn me => (put (Thread.prepare (me, ())); next ())); note 1)
      | eval Allocate = (garbage := List.tabulate (4 * deepest, fn i => i); 2)
      | eval Collect = (MLton.GC.collect (); 3)
    and wide e =
      let
        fun ten n =
          (held n, held (n + 1), held (n + 2), held (n + 3), held (n + 4), held (n + 5), held (n + 6),
           held (n + 7), held (n + 8), held (n + 9))
        val (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9) = ten 0
        val (b0, b1, b2, b3, b4, b5, b6, b7, b8, b9) = ten 10
        val (c0, c1, c2, c3, c4, c5, c6, c7, c8, c9) = ten 20
        val (d0, d1, d2, d3, d4, d5, d6, d7, d8, d9) = ten 30
        val (e0, e1, e2, e3, e4, e5, e6, e7, e8, e9) = ten 40
      in
        foldl release (eval e)
          [a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, b0, b1, b2, b3, b4, b5, b6, b7, b8, b9,
           c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, d0, d1, d2, d3, d4, d5, d6, d7, d8, d9,
           e0, e1, e2, e3, e4, e5, e6, e7, e8, e9]
      end
  in
    spawn program;
    Thread.switch (fn me => (caller := SOME (Thread.prepare (me, ())); next ()))
  end

(* `return` and `fail` are the continuations for a result and for an exception's tag. *)
fun model program =
  let
    val saved : (int -> unit) option array = Array.array (slots, NONE)
    val (put, take) = queue ()
    fun next () = case take () of SOME thread => thread () | NONE => ()
    fun finish x = (note x; next ())
    fun spawn e = put (fn () => eval (e, finish, fn t => finish (1000 + t)))
    and eval (exp, return, fail) : unit =
      case exp of
        Number n => return (note n)
      | Both (a, b) =>
          eval (a, fn x => eval (b, fn y => return (note (release (held x, y))), fail), fail)
      | Deep {depth, catchEvery, body} =>
          let
            fun down (0, return, fail) = eval (body, return, fail)
              | down (n, return, fail) =
                  let
                    fun up x = return (release (held n, x))
                    val catches = n mod catchEvery = 0 andalso n mod 3 = 0
                  in
                    down (n - 1, up, if catches then fn 0 => up (note n) | t => fail t else fail)
                  end
          in
            down (depth, return o note, fail)
          end
      | Wide e => eval (e, fn x => return (foldl release x (List.tabulate (50, held))), fail)
      | Handle (tag, body, other) =>
          eval (body, return, fn t =>
            if t = tag then eval (other, fn x => return (note (x + 1)), fail) else fail t)
      | Raise tag => fail tag
      | Save (slot, e) =>
          (Array.update (saved, slot, SOME (return o note)); eval (e, return o note, fail))
      | Throw (slot, e) =>
          eval (e, fn x =>
            case Array.sub (saved, slot) of
              SOME k => if burn () then k (x + 1) else return x
            | NONE => return x, fail)
      | Spawn e => (if burn () then spawn e else (); return 0)
      | Yield => (put (fn () => return (note 1)); next ())
      | Allocate => return 2
      | Collect => return 3
  in
    spawn program;
    next ()
  end

(* Each signal moves to a new thread, which moves straight back. *)
val () =
  if not preempts then ()
  else
    MLton.Signal.setHandler (Posix.Signal.alrm, MLton.Signal.Handler.handler (fn interrupted =>
      Thread.prepare (Thread.new (fn () => Thread.switch (fn _ => interrupted)), ())))

fun traceOf run program = (trace := 0; fuel := 20; run program; !trace)
fun agrees seed = traceOf real (generate seed) = traceOf model (generate seed)

val () =
  case List.filter (not o agrees) (List.tabulate (count, fn seed => seed)) of
    [] => print (Int.toString count ^ " agree\n")
  | seeds => print ("these differ: " ^ String.concatWith " " (map Int.toString seeds) ^ "\n")
