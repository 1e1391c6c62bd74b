(* The weight-balanced tree behind every ordered map and set, and all that can be done to it
   without comparing keys. A tree's weight is its size plus one. No subtree outweighs its sibling
   more than three times (Hirai and Yamamoto, "Balancing weight-balanced trees", 2011). *)
structure SizedTree =
struct
  (* A node holds the weights of both subtrees, so that an update reads only its own path. *)
  datatype ('k, 'v) tree = Leaf | Node of word32 * word32 * ('k, 'v) tree * 'k * 'v * ('k, 'v) tree

  fun weight Leaf : word32 = 0w1
    | weight (Node (wl, wr, _, _, _, _)) = wl + wr

  fun numItems t = Word32.toInt (weight t - 0w1)

  fun isEmpty Leaf = true
    | isEmpty _ = false

  fun singleton (k, v) = Node (0w1, 0w1, Leaf, k, v, Leaf)

  fun outweighs (a : word32, b) = a > 0w3 * b

  fun rotateLeft (wl, l, k, v, Node (wa, wb, a, rk, rv, b)) =
        (case (a, wa < 0w2 * wb) of
           (Node (wx, wy, x, ak, av, y), false) =>
             Node (wl + wx, wy + wb, Node (wl, wx, l, k, v, x), ak, av, Node (wy, wb, y, rk, rv, b))
         | _ => Node (wl + wa, wb, Node (wl, wa, l, k, v, a), rk, rv, b))
    | rotateLeft (wl, l, k, v, Leaf) = Node (wl, 0w1, l, k, v, Leaf)

  fun rotateRight (wr, Node (wa, wb, a, lk, lv, b), k, v, r) =
        (case (b, wb < 0w2 * wa) of
           (Node (wx, wy, x, bk, bv, y), false) =>
             Node (wa + wx, wy + wr, Node (wa, wx, a, lk, lv, x), bk, bv, Node (wy, wr, y, k, v, r))
         | _ => Node (wa, wb + wr, a, lk, lv, Node (wb, wr, b, k, v, r)))
    | rotateRight (wr, Leaf, k, v, r) = Node (0w1, wr, Leaf, k, v, r)

  (* These make a node whose left, or right, side may have become a little too heavy. *)
  fun leanLeft (wl, wr, l, k, v, r) =
    if outweighs (wl, wr) then rotateRight (wr, l, k, v, r) else Node (wl, wr, l, k, v, r)
  fun leanRight (wl, wr, l, k, v, r) =
    if outweighs (wr, wl) then rotateLeft (wl, l, k, v, r) else Node (wl, wr, l, k, v, r)

  fun sink (wl, wr, l, k, v, r) =
    case (outweighs (wl, wr), l, outweighs (wr, wl), r) of
      (true, Node (wa, wb, a, lk, lv, b), _, _) =>
        leanRight (wa, wb + wr, a, lk, lv, sink (wb, wr, b, k, v, r))
    | (_, _, true, Node (wa, wb, a, rk, rv, b)) =>
        leanLeft (wl + wa, wb, sink (wl, wa, l, k, v, a), rk, rv, b)
    | _ => Node (wl, wr, l, k, v, r)

  (* Makes a node from sides of any weights, by sinking the lighter into the heavier. *)
  fun link (l, k, v, r) =
    case (weight l, weight r) of
      (wl, wr) =>
        if outweighs (wl, wr) orelse outweighs (wr, wl) then sink (wl, wr, l, k, v, r)
        else Node (wl, wr, l, k, v, r)

  fun least Leaf = raise Empty
    | least (Node (_, _, Leaf, k, v, _)) = (k, v)
    | least (Node (_, _, l, _, _, _)) = least l

  fun greatest Leaf = raise Empty
    | greatest (Node (_, _, _, k, v, Leaf)) = (k, v)
    | greatest (Node (_, _, _, _, _, r)) = greatest r

  fun dropLeast Leaf = Leaf
    | dropLeast (Node (_, _, Leaf, _, _, r)) = r
    | dropLeast (Node (wl, wr, l, k, v, r)) = leanRight (wl - 0w1, wr, dropLeast l, k, v, r)

  fun append (Leaf, r) = r
    | append (l, Leaf) = l
    | append (l, Node (_, _, Leaf, k, v, r)) = link (l, k, v, r)
    | append (l, r) = case least r of (k, v) => link (l, k, v, dropLeast r)

  fun linkOption (l, k, SOME v, r) = link (l, k, v, r)
    | linkOption (l, _, NONE, r) = append (l, r)

  (* Each traversal but `foldri` calls its function in increasing order of keys. *)
  fun foldli f init t =
    let
      fun walk (Leaf, acc) = acc
        | walk (Node (_, _, Leaf, k, v, r), acc) = walk (r, f (k, v, acc))
        | walk (Node (_, _, l, k, v, r), acc) = walk (r, f (k, v, walk (l, acc)))
    in
      walk (t, init)
    end

  fun foldri f init t =
    let
      fun walk (Leaf, acc) = acc
        | walk (Node (_, _, l, k, v, Leaf), acc) = walk (l, f (k, v, acc))
        | walk (Node (_, _, l, k, v, r), acc) = walk (l, f (k, v, walk (r, acc)))
    in
      walk (t, init)
    end

  fun appi f t = foldli (fn (k, v, ()) => f (k, v)) () t
  fun listKeys t = foldri (fn (k, _, rest) => k :: rest) [] t

  fun mapi f t =
    let
      fun walk Leaf = Leaf
        | walk (Node (wl, wr, Leaf, k, v, r)) = Node (wl, wr, Leaf, k, f (k, v), walk r)
        | walk (Node (wl, wr, l, k, v, r)) = Node (wl, wr, walk l, k, f (k, v), walk r)
    in
      walk t
    end

  (* Builds a tree from `weight - 1` entries, which are in decreasing order. *)
  fun fromDescending (weight : word32, entries) =
    let
      fun take (0w2, a :: rest) = (singleton a, rest)
        | take (0w3, (k, v) :: a :: rest) = (Node (0w2, 0w1, singleton a, k, v, Leaf), rest)
        | take (0w4, b :: (k, v) :: a :: rest) =
            (Node (0w2, 0w2, singleton a, k, v, singleton b), rest)
        | take (weight, entries) =
            let
              val wr = weight div 0w2
            in
              case take (wr, entries) of
                (r, (k, v) :: rest) =>
                  (case take (weight - wr, rest) of
                     (l, rest) => (Node (weight - wr, wr, l, k, v, r), rest))
              | short => short
            end
    in
      if weight = 0w1 then Leaf else #1 (take (weight, entries))
    end

  fun mapPartiali f t =
    let
      fun visit (k, v, (weight, kept)) =
        case f (k, v) of
          SOME v => (weight + 0w1, (k, v) :: kept)
        | NONE => (weight, kept)
    in
      fromDescending (foldli visit (0w1, []) t)
    end

  fun filteri keep t = mapPartiali (fn (k, v) => if keep (k, v) then SOME v else NONE) t

  fun findKey wanted t =
    let
      fun walk Leaf = NONE
        | walk (Node (_, _, Leaf, k, v, r)) = if wanted (k, v) then SOME k else walk r
        | walk (Node (_, _, l, k, v, r)) =
            case walk l of
              NONE => if wanted (k, v) then SOME k else walk r
            | found => found
    in
      walk t
    end

  fun existsi wanted t = isSome (findKey wanted t)
  fun alli holds t = not (existsi (not o holds) t)

  (* A place in a tree: an entry, its right subtree, and what follows those. *)
  datatype ('k, 'v) cursor = Done | At of 'k * 'v * ('k, 'v) tree * ('k, 'v) cursor

  fun descend (Leaf, rest) = rest
    | descend (Node (_, _, l, k, v, r), rest) = descend (l, At (k, v, r, rest))

  fun start t = descend (t, Done)
end
