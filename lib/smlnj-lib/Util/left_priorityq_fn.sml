(* A leftist heap, with the highest priority at its root. *)
functor LeftPriorityQFn (P : PRIORITY) : MONO_PRIORITYQ =
struct
  type item = P.item

  (* The number is the length of the rightmost path. *)
  datatype heap = Leaf | Node of int * item * heap * heap
  type queue = {size : int, heap : heap}

  fun rank Leaf = 0
    | rank (Node (r, _, _, _)) = r

  fun node (x, a, b) =
    if rank a >= rank b then Node (rank b + 1, x, a, b) else Node (rank a + 1, x, b, a)

  fun meld (Leaf, b) = b
    | meld (a, Leaf) = a
    | meld (a as Node (_, x, al, ar), b as Node (_, y, bl, br)) =
        case P.compare (P.priority x, P.priority y) of
          GREATER => node (x, al, meld (ar, b))
        | _ => node (y, bl, meld (a, br))

  fun lone x = Node (1, x, Leaf, Leaf)

  val empty = {size = 0, heap = Leaf}
  fun singleton x = {size = 1, heap = lone x}
  fun merge (a : queue, b : queue) = {size = #size a + #size b, heap = meld (#heap a, #heap b)}
  fun insert (x, queue) = merge (singleton x, queue)
  fun numItems (queue : queue) = #size queue
  fun isEmpty queue = numItems queue = 0

  (* Melding in rounds of pairs takes linear time. *)
  fun fromList items =
    let
      fun round (a :: b :: rest, melded) = round (rest, meld (a, b) :: melded)
        | round ([], []) = Leaf
        | round ([last], []) = last
        | round (odd, melded) = round (odd @ melded, [])
    in
      {size = length items, heap = round (foldl (fn (x, heaps) => lone x :: heaps) [] items, [])}
    end

  fun next {heap = Leaf, size = _} = NONE
    | next {heap = Node (_, x, l, r), size} = SOME (x, {size = size - 1, heap = meld (l, r)})

  fun remove queue =
    case next queue of
      SOME both => both
    | NONE => raise Empty

  fun findAndRemove (queue, wanted) =
    let
      fun search (queue, passed) =
        case next queue of
          NONE => NONE
        | SOME (x, rest) =>
            if wanted x then SOME (x, merge (fromList passed, rest)) else search (rest, x :: passed)
    in
      search (queue, [])
    end

  fun delete ({heap, ...} : queue, unwanted) =
    let
      fun gather ([], kept) = fromList kept
        | gather (Leaf :: rest, kept) = gather (rest, kept)
        | gather (Node (_, x, l, r) :: rest, kept) =
            gather (l :: r :: rest, if unwanted x then kept else x :: kept)
    in
      gather ([heap], [])
    end
end
