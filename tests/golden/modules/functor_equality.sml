functor Box (type t) = struct datatype box = Box of t end
structure B = Box (type t = int)
structure E : sig eqtype box end = B

functor Hidden (type t) : sig type h val make : t -> h end =
struct datatype inner = I of t datatype h = H of inner list fun make x = H [I x] end
structure H = Hidden (type t = string)

functor Sealed (type t) :> sig datatype s = S of t end = struct datatype s = S of t end
structure S = Sealed (type t = int)

functor Trees (type t) =
struct datatype 'a tree = Node of 'a * t * 'a forest and 'a forest = Forest of 'a tree list end
structure T = Trees (type t = int)
val leaf = T.Node ("a", 1, T.Forest [])

functor Outer (type u) = struct structure Inner = Box (type t = u list) end
structure O = Outer (type u = int)

functor Compare (eqtype e) =
struct structure X = Box (type t = e) fun same (a, b) = X.Box a = X.Box b end
structure C = Compare (type e = int)

val results =
  [B.Box 1 = B.Box 1, H.make "a" = H.make "b", S.S 2 = S.S 2, T.Forest [leaf] = T.Forest [],
   O.Inner.Box [1] = O.Inner.Box [1], C.same (1, 2)]
val () = print (String.concatWith " " (map Bool.toString results) ^ "\n")
(* RUN: simile run
true false true false true false
exit: 0 *)
