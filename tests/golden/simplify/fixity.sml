(* A body is not inlined where its operators would group in another way. *)
infix 6 --
fun a -- b = if a < b then b -- a else a - b
fun f x = 10 -- x -- 3
structure S = struct
  infixr 6 --
  fun g y = f y
end
fun h y = f y
(* RUN: simile simplify
(* A body is not inlined where its operators would group in another way. *)
infix 6 --
fun a -- b = if a < b then b -- a else a - b
fun f x = 10 -- x -- 3
structure S =
struct
  infixr 6 --
  fun g y = f y
end
fun h y = 10 -- y -- 3
exit: 0 *)
