(* A character's code. *)
fun ord c = (_prim "resize" : char -> int;) c

(* The character with this code. Raises `Chr` if there is none. *)
fun chr i =
  let
    val code = Prim.index i
  in
    if Prim.below (code, 256) then (_prim "resize" : int64 -> char;) code else raise Chr
  end
