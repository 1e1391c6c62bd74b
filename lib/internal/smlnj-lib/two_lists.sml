(* A queue as two lists, for Fifo and Queue. *)
structure TwoLists =
struct
  (* The back is reversed. *)
  type 'a fifo = 'a list * 'a list
  exception Dequeue

  val empty = ([], [])
  fun isEmpty (front, back) = null front andalso null back
  fun enqueue ((front, back), x) = (front, x :: back)

  fun next (x :: front, back) = SOME (x, (front, back))
    | next ([], []) = NONE
    | next ([], back) = next (rev back, [])

  (* The same queue, with its first item at hand. *)
  fun settle ([], back) = (rev back, [])
    | settle queue = queue

  fun dequeue queue =
    case next queue of
      SOME (x, rest) => (rest, x)
    | NONE => raise Dequeue

  fun peek (x :: _, _) = SOME x
    | peek ([], []) = NONE
    | peek ([], back) = SOME (List.last back)

  fun head queue =
    case peek queue of
      SOME x => x
    | NONE => raise Dequeue

  fun contents (front, back) = front @ rev back

  (* As in SML/NJ, this removes only the first unwanted item, though the manual says all of them. *)
  fun delete (queue, unwanted) =
    let
      fun without [] = []
        | without (x :: rest) = if unwanted x then rest else x :: without rest
    in
      (without (contents queue), [])
    end

  fun length (front, back) = List.length front + List.length back
  fun map f queue = (List.map f (contents queue), [])
  fun foldl f init (front, back) = List.foldr f (List.foldl f init front) back
  fun foldr f init (front, back) = List.foldr f (List.foldl f init back) front
  fun app f = foldl (fn (x, ()) => f x) ()
end
