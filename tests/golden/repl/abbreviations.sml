datatype suit = Clubs | Hearts; type card = suit * int;
fun mk (s, r) : card = (s, r); fun suitOf (c : card) = #1 c;
type count = int; type hue = suit; type 'a set = 'a list; type name = string;
val k : count = 3; val h : hue = Clubs; val plain = (Hearts, 1, "a");
fun add (x, s : 'a set) : 'a set = x :: s;
(Substring.full, Substring.splitl, String.size, TextIO.output);
Int.scan;
structure Q : sig type 'a queue type pair = int queue * int val empty : 'a queue val p : pair end =
  struct type 'a queue = 'a list * 'a list type pair = int queue * int
         val empty = ([], []) val p = (empty, 0) end;
(Q.empty, Q.p);
functor Twice (type t) = struct type two = t * t fun dup x : two = (x, x) end;
structure T = Twice (type t = int); T.dup;
val c = mk (Clubs, 1); type card = int; type count = real;
(c, k);
(* RUN: simile repl
datatype suit = Clubs | Hearts
type card = suit * int
val mk = fn : suit * int -> card
val suitOf = fn : card -> suit
type count = int
type hue = suit
type 'a set = 'a list
type name = string
val k = 3 : count
val h = Clubs : hue
val plain = (Hearts,1,"a") : suit * int * string
val add = fn : 'a * 'a set -> 'a set
val it = (fn,fn,fn,fn)
  : (string -> substring) * ((char -> bool) -> substring -> substring
    * substring) * (string -> int) * (TextIO.outstream * string -> unit)
val it = fn
  : StringCvt.radix -> (char,'a) StringCvt.reader -> (int,'a) StringCvt.reader
structure Q : sig
  type 'a queue = 'a list * 'a list
  type pair = int queue * int
  val empty : 'a queue
  val p : pair
end
val it = (([],[]),(([],[]),0)) : 'a Q.queue * Q.pair
functor Twice(<param>: sig
  type t
end) : sig
  type two = t * t
  val dup : t -> two
end
structure T : sig
  type two = int * int
  val dup : int -> two
end
val it = fn : int -> T.two
val c = (Clubs,1) : card
type card = int
type count = real
val it = ((Clubs,1),3) : (suit * int) * int
exit: 0 *)
