(* Sorts, queues, heaps and growing arrays on random input, against plain lists. *)
val seed = Random.rand (7, 8)
fun below n = Random.randRange (0, n - 1) seed
fun check (what, holds) = if holds then () else raise Fail what
fun insert (x : int * int, y :: rest) = if #1 x > #1 y then y :: insert (x, rest) else x :: y :: rest
  | insert (x, []) = [x]
fun byKey (a : int * int, b : int * int) = Int.compare (#1 a, #1 b)
fun unique ((x : int * int) :: (rest as y :: _)) = if #1 x = #1 y then unique rest else x :: unique rest
  | unique short = short
fun drain next queue = case next queue of SOME (x, rest) => x :: drain next rest | NONE => []

structure Heap = LeftPriorityQFn (type priority = int val compare = Int.compare type item = int fun priority x = x)
structure Sort = ArrayQSortFn (IntArray)
structure Search = BSearchFn (IntArray)

fun round n =
  let
    val range = 1 + below 60
    val items = List.tabulate (3 * n, fn i => (below range, i))
    val keys = map #1 items
    val stable = foldr insert [] items
    val (array, ints) = (Array.fromList items, IntArray.fromList keys)
    val queue = Queue.mkQueue ()
    val grown = DynamicArray.array (0, ~1)
    val heap = Heap.merge (Heap.fromList keys, foldl Heap.insert Heap.empty keys)
  in
    check ("sort", ListMergeSort.sort (fn pair => byKey pair = GREATER) items = stable);
    check ("uniqueSort", ListMergeSort.uniqueSort byKey items = unique stable);
    ArrayQSort.sort byKey array;
    check ("quicksort", map #1 (Array.foldr op:: [] array) = map #1 stable andalso ArrayQSort.sorted byKey array);
    Sort.sort Int.compare ints;
    check ("bsearch", isSome (Search.bsearch Int.compare (5, ints)) = List.exists (fn k => k = 5) keys);
    check ("heap", drain Heap.next heap = rev (List.concat (map (fn (k, _) => [k, k]) stable)));
    check ("heap delete", Heap.numItems (Heap.delete (heap, fn k => k > 9)) = 2 * length (List.filter (fn k => k <= 9) keys));
    check ("fifo", drain Fifo.next (foldl (fn (x, q) => Fifo.enqueue (q, x)) Fifo.empty keys) = keys);
    check ("queue", List.mapPartial (fn k => (Queue.enqueue (queue, k); if k < 20 then Queue.next queue else NONE)) keys
      @ Queue.contents queue = keys);
    app (fn (k, i) => DynamicArray.update (grown, k, i)) items;
    check ("dynamic", List.all (fn (k, i) => DynamicArray.sub (grown, k) = i) (unique stable)
      andalso DynamicArray.sub (grown, 99) = ~1 andalso DynamicArray.bound grown = foldl Int.max ~1 keys);
    check ("select", n = 0 orelse floor (RealOrderStats.select (Array.fromList (map real keys), n)) = #1 (List.nth (stable, n)))
  end
val () = ignore (List.tabulate (40, round))

(* McIlroy's adversary decides the order as it is asked, to make a quicksort quadratic. *)
val () =
  let
    val n = 2000
    val (values, fixed, candidate, asked) = (Array.array (n, n), ref 0, ref 0, ref 0)
    fun value i = Array.sub (values, i)
    fun compare (a, b) =
      ( asked := !asked + 1
      ; if value a = n andalso value b = n then (Array.update (values, if a = !candidate then a else b, !fixed); fixed := !fixed + 1) else ()
      ; if value a = n then candidate := a else if value b = n then candidate := b else ()
      ; Int.compare (value a, value b) )
    val items = Array.tabulate (n, fn i => i)
  in
    ArrayQSort.sort compare items;
    check ("adversary", !asked < 100 * n andalso ArrayQSort.sorted compare items);
    ArrayQSort.sort (fn _ => if below 2 = 0 then LESS else GREATER) items;
    check ("a comparison that is no order", Array.foldl op+ 0 items = n * (n - 1) div 2)
  end
val () = print "agree\n"
(* RUN: simile run
agree
exit: 0 *)
