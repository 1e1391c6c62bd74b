functor Box (type t) = struct datatype box = Box of t end
structure B = Box (type t = int)
val same = B.Box 1 = B.Box 1
(* RUN: simile run --strict
strict_functor_equality.sml:3:12: error: values of type `B.box` cannot be compared for equality [no-equality]
3 | val same = B.Box 1 = B.Box 1
  |            ^^^^^^^ - this needs a type with equality
  |            this has type `B.box`
hint: one of its constructors holds a type without equality; use pattern matching
exit: 1 *)
