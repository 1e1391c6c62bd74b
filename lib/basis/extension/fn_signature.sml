(* Small functions for building others. *)
signature FN =
sig
  (* Gives its argument back. *)
  val id : 'a -> 'a
  (* `const x` is the function that always gives `x`. *)
  val const : 'a -> 'b -> 'a
  (* `apply (f, x)` is `f x`. *)
  val apply : ('a -> 'b) * 'a -> 'b
  (* Composes two functions: `(f o g) x` is `f (g x)`. *)
  val o : ('b -> 'c) * ('a -> 'b) -> 'a -> 'c
  (* `curry f x y` is `f (x, y)`. *)
  val curry : ('a * 'b -> 'c) -> 'a -> 'b -> 'c
  (* `uncurry f (x, y)` is `f x y`. *)
  val uncurry : ('a -> 'b -> 'c) -> 'a * 'b -> 'c
  (* `flip f (x, y)` is `f (y, x)`. *)
  val flip : ('a * 'b -> 'c) -> 'b * 'a -> 'c
  (* `repeat n f` applies `f` to its own result, `n` times in all. *)
  val repeat : int -> ('a -> 'a) -> 'a -> 'a
  (* `equal x y` is `x = y`. *)
  val equal : ''a -> ''a -> bool
  (* `notEqual x y` is `x <> y`. *)
  val notEqual : ''a -> ''a -> bool
end
