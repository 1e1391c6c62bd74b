(* What a functor's argument does not make into an equality type. *)
functor Box (type t) = struct datatype box = Box of t end
structure R = Box (type t = real)
fun a x = R.Box x = R.Box x
functor Cycle (type t) = struct datatype a = A of t * b | Z and b = B of a * (t -> t) end
structure C = Cycle (type t = int)
val b = C.Z = C.Z
functor Abstract (type t) = struct abstype a = A of t with val make = A end end
structure A = Abstract (type t = int)
fun c x = A.make x = A.make x
functor Sealed (type t) :> sig type s val make : t -> s end = struct datatype s = S of t val make = S end
structure S = Sealed (type t = int)
fun d x = S.make x = S.make x
functor Inside (type t) = struct datatype box = Box of t fun e x = Box x = Box x end
(* These are accepted also where no code is made. *)
structure I = Box (type t = int)
functor Outer (type u) :> sig datatype s = S of u end = struct datatype s = S of u end
structure O = Outer (type u = I.box)
val fine = O.S (I.Box 1) = O.S (I.Box 2)
(* RUN: simile check
no_equality_functor.sml:4:11: error: values of type `R.box` cannot be compared for equality [no-equality]
4 | fun a x = R.Box x = R.Box x
  |           ^^^^^^^ - this needs a type with equality
  |           this has type `R.box`
hint: one of its constructors holds a type without equality; use pattern matching
no_equality_functor.sml:7:9: error: values of type `C.a` cannot be compared for equality [no-equality]
7 | val b = C.Z = C.Z
  |         ^^^ - this needs a type with equality
  |         this has type `C.a`
hint: one of its constructors holds a type without equality; use pattern matching
no_equality_functor.sml:10:11: error: values of type `A.a` cannot be compared for equality [no-equality]
10 | fun c x = A.make x = A.make x
   |           ^^^^^^^^ - this needs a type with equality
   |           this has type `A.a`
hint: the type is abstract, and only an `eqtype` has equality
no_equality_functor.sml:13:11: error: values of type `S.s` cannot be compared for equality [no-equality]
13 | fun d x = S.make x = S.make x
   |           ^^^^^^^^ - this needs a type with equality
   |           this has type `S.s`
hint: the type is abstract, and only an `eqtype` has equality
no_equality_functor.sml:14:68: error: values of type `box` cannot be compared for equality [no-equality]
14 | functor Inside (type t) = struct datatype box = Box of t fun e x = Box x = Box x end
   |                                                                    ^^^^^ - this needs a type with equality
   |                                                                    this has type `box`
hint: one of its constructors holds a type without equality; use pattern matching
exit: 1 *)
