(* Random operations on a map, against a sorted association list. *)
structure M = IntRedBlackMap
val seed = Random.rand (1, 2)
fun below n = Random.randRange (0, n - 1) seed
fun check (what, holds) = if holds then () else raise Fail what

fun find (model, k : int) = Option.map #2 (List.find (fn (key, _) => key = k) model)
fun model f = List.mapPartial (fn k => Option.map (fn v => (k, v)) (f k)) (List.tabulate (40, fn k => k))
fun calls traverse = let val seen = ref [] in traverse (fn x => seen := x :: !seen); rev (!seen) end

fun agree (m, l : (int * int) list) =
  ( check ("listItemsi", M.listItemsi m = l)
  ; check ("numItems", M.numItems m = length l andalso M.isEmpty m = null l)
  ; check ("listKeys", M.listKeys m = map #1 l andalso M.listItems m = map #2 l)
  ; check ("folds", M.foldl op:: [] m = rev (map #2 l) andalso M.foldr op:: [] m = map #2 l)
  ; check ("appi", calls (fn f => M.appi f m) = l)
  ; check ("mapi", calls (fn f => M.mapi f m) = l)
  ; check ("filteri", calls (fn f => M.filteri (fn e => (f e; true)) m) = l)
  ; check ("alli", calls (fn f => M.alli (fn e => (f e; true)) m) = l)
  ; check ("firsti", M.firsti m = Option.map #1 (List.getItem l))
  ; (m, l) )

fun merged f (a, b) = model (fn k => case (find (a, k), find (b, k)) of (NONE, NONE) => NONE | both => f both)
fun either (SOME a, SOME b) = SOME ((a - b) mod 100) | either (a, NONE) = a | either (NONE, b) = b
fun both (SOME a, SOME b) = SOME ((a - b) mod 100) | both _ = NONE
fun one (SOME _, SOME _) = NONE | one other = either other
fun minus (a, b) = (a - b) mod 100

fun step ((m, l), (m', l')) =
  let
    val (k, v) = (below 40, below 100)
    fun put x = model (fn key => if key = k then x else find (l, key))
  in
    check ("find", M.find (m, k) = find (l, k) andalso M.inDomain (m, k) = isSome (find (l, k)));
    check ("lookup", (SOME (M.lookup (m, k)) handle LibBase.NotFound => NONE) = find (l, k));
    check ("equiv", M.equiv op= (m, m') = (l = l'));
    check ("extends", M.extends op= (m, m') = List.all (fn (k, v) => find (l, k) = SOME v) l');
    check ("collate", M.collate Int.compare (m, m')
      = List.collate (fn ((a, b), (c, d)) => Int.compare (100 * a + b, 100 * c + d)) (l, l'));
    case below 16 of
      0 => (M.unionWith minus (m, m'), merged either (l, l'))
    | 1 => (M.intersectWith minus (m, m'), merged both (l, l'))
    | 2 => (M.mergeWith one (m, m'), merged one (l, l'))
    | 3 => (M.filter (fn x => x > v div 4) m, List.filter (fn (_, x) => x > v div 4) l)
    | 4 => (M.mapPartiali (fn (key, x) => if key = k then NONE else SOME x) m, put NONE)
    | 5 => (M.insertWith minus (m, k, v), put (either (find (l, k), SOME v)))
    | 6 => (#1 (M.remove (m, k)) handle LibBase.NotFound => m, put NONE)
    | 7 => (check ("findAndRemove", Option.map #2 (M.findAndRemove (m, k)) = find (l, k)); (m, l))
    | _ => (M.insert (m, k, v), put (SOME v))
  end

val pool = Array.array (4, (M.empty, []))
fun any () = Array.sub (pool, below 4)
val () = app (fn _ => Array.update (pool, below 4, agree (step (any (), any ())))) (List.tabulate (600, ignore))

(* However a map was made, a search compares few keys. *)
val comparisons = ref 0
structure C = BinaryMapFn (type ord_key = int fun compare keys = (comparisons := !comparisons + 1; Int.compare keys))
fun depth m = foldl Int.max 0 (map (fn k => (comparisons := 0; ignore (C.find (m, k)); !comparisons)) (C.listKeys m))
val keys = List.tabulate (1000, fn k => k)
val rising = foldl (fn (k, m) => C.insert (m, k, ())) C.empty keys
val joined = foldr (fn (k, m) => C.unionWith #1 (C.singleton (k, ()), m)) C.empty keys
val thinned = foldl (fn (k, m) => if k mod 100 < 90 then #1 (C.remove (m, k)) else m) rising keys
val () = check ("balance", depth rising <= 24 andalso depth joined <= 24 andalso depth thinned <= 16)
val () = print "agree\n"
(* RUN: simile run
agree
exit: 0 *)
