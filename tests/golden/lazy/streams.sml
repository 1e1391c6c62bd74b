Control.lazysml := true;
open Lazy

datatype lazy 'a stream = Nil | Cons of 'a * 'a stream

fun show l = print (String.concatWith " " (map Int.toString l) ^ "\n")
fun take (0, _) = []
  | take (_, Nil) = []
  | take (n, Cons (x, rest)) = x :: take (n - 1, rest)

fun lazy from n = (print ("<" ^ Int.toString n ^ ">"); Cons (n, from (n + 1)))
fun lazy zipWith f (Cons (x, xs)) (Cons (y, ys)) = Cons (f (x, y), zipWith f xs ys)
  | zipWith _ _ _ = Nil
fun lazy tail (Cons (_, rest)) = rest
  | tail Nil = Nil

(* Each cell is computed once, and only when it is needed. *)
val naturals = from 0
val () = show (take (0, naturals))
val () = show (take (2, naturals))
val () = show (take (3, naturals))

val rec lazy fibs = Cons (0, Cons (1, zipWith op+ fibs (tail fibs)))
val () = show (take (12, fibs))

val rec lazy evens = Cons (0, next odds)
and lazy odds = next evens
and next = fn s => zipWith (fn (x, _) => x + 1) s s
val () = show (take (4, odds))

val lazy later = (print "now "; foldr Cons Nil [7, 8])
val () = print "before "
val () = show (take (5, later))

(* A signature may specify a lazy datatype, or hide it. *)
structure Hidden :> sig type t val Z : t val S : t -> t val count : t -> int end =
struct
  datatype lazy t = Z | S of t
  fun count Z = 0
    | count (S n) = 1 + count n
end
functor Depth (datatype lazy t = Z | S of t) =
struct
  fun depth Z = 0
    | depth (S n) = 1 + depth n
end
structure Open :> sig datatype lazy t = Z | S of t end = struct datatype lazy t = Z | S of t end
structure D = Depth (Open)
val () = show [Hidden.count (Hidden.S (Hidden.S Hidden.Z)), D.depth (Open.S Open.Z)]
(* RUN: simile run

<0><1>0 1
<2>0 1 2
0 1 1 2 3 5 8 13 21 34 55 89
1 3 5 7
before now 7 8
2 1
exit: 0 *)
