(* The result of a comparison. *)
datatype order = LESS | EQUAL | GREATER

(* Raised for a code that no character has. *)
exception Chr
(* Raised for an argument at which a mathematical function has no value. *)
exception Domain
(* An exception with a message, for any purpose. *)
exception Fail of string
(* Raised by `Substring.span` when its arguments do not fit together. *)
exception Span

(* The current contents of a `ref`. *)
fun !(cell : 'a ref) = (_prim "ref_get" : 'a ref -> 'a;) cell
(* Replaces the contents of a `ref`. *)
fun (cell : 'a ref) := x = (_prim "ref_set" : 'a ref * 'a -> unit;) (cell, x)
(* Composes two functions: `(f o g) x` is `f (g x)`. *)
fun op o (f, g) x = f (g x)
(* `a before b` evaluates `a` and then `b`, and gives the value of `a`. *)
fun op before (x, ()) = x
(* Discards a value. *)
fun ignore _ = ()
(* Turns `true` into `false`, and `false` into `true`. *)
fun not b = if b then false else true
