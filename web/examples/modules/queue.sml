(* The `:>` hides that a queue is two lists. *)
structure Queue :> QUEUE =
struct
  type 'a queue = 'a list * 'a list

  val empty = ([], [])

  fun push (x, (front, back)) = (front, x :: back)

  fun pop ([], []) = NONE
    | pop ([], back) = pop (rev back, [])
    | pop (x :: front, back) = SOME (x, (front, back))
end
