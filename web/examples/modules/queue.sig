signature QUEUE =
sig
  type 'a queue
  val empty : 'a queue
  (* Adds an item at the back. *)
  val push : 'a * 'a queue -> 'a queue
  (* Takes the item at the front, if there is one. *)
  val pop : 'a queue -> ('a * 'a queue) option
end
