structure Queue :> QUEUE =
struct
  type 'a queue = 'a TwoLists.fifo ref
  exception Dequeue = TwoLists.Dequeue

  fun mkQueue () = ref TwoLists.empty
  fun clear queue = queue := TwoLists.empty
  fun isEmpty queue = TwoLists.isEmpty (!queue)
  fun enqueue (queue, x) = queue := TwoLists.enqueue (!queue, x)
  fun dequeue queue = case TwoLists.dequeue (!queue) of (rest, x) => (queue := rest; x)
  fun next queue = if isEmpty queue then NONE else SOME (dequeue queue)
  fun delete (queue, unwanted) = queue := TwoLists.delete (!queue, unwanted)

  (* Keeping the settled queue makes a look at its head take constant time, amortised. *)
  fun head queue = (queue := TwoLists.settle (!queue); TwoLists.head (!queue))
  fun peek queue = if isEmpty queue then NONE else SOME (head queue)
  fun length queue = TwoLists.length (!queue)
  fun contents queue = TwoLists.contents (!queue)
  fun app f queue = TwoLists.app f (!queue)
  fun map f queue = ref (TwoLists.map f (!queue))
  fun foldl f init queue = TwoLists.foldl f init (!queue)
  fun foldr f init queue = TwoLists.foldr f init (!queue)
end
