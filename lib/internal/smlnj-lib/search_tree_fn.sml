(* The operations on a SizedTree that compare keys. *)
functor SearchTreeFn (Key : COMPARABLE) =
struct
  open SizedTree

  fun find (Leaf, _) = NONE
    | find (Node (_, _, l, k, v, r), key) =
        case Key.compare (key, k) of
          LESS => find (l, key)
        | GREATER => find (r, key)
        | EQUAL => SOME v

  fun inDomain (t, key) = isSome (find (t, key))

  fun insertWithi combine (t, key, value) =
    let
      fun into Leaf = singleton (key, value)
        | into (Node (wl, wr, l, k, v, r)) =
            case Key.compare (key, k) of
              LESS => (case into l of l => leanLeft (weight l, wr, l, k, v, r))
            | GREATER => (case into r of r => leanRight (wl, weight r, l, k, v, r))
            | EQUAL => Node (wl, wr, l, key, combine (key, v, value), r)
    in
      into t
    end

  fun insert entry = insertWithi #3 entry

  fun findAndRemove (Leaf, _) = NONE
    | findAndRemove (Node (wl, wr, l, k, v, r), key) =
        case Key.compare (key, k) of
          LESS =>
            (case findAndRemove (l, key) of
               SOME (l, found) => SOME (leanRight (wl - 0w1, wr, l, k, v, r), found)
             | NONE => NONE)
        | GREATER =>
            (case findAndRemove (r, key) of
               SOME (r, found) => SOME (leanLeft (wl, wr - 0w1, l, k, v, r), found)
             | NONE => NONE)
        | EQUAL => SOME (append (l, r), v)

  fun remove (t, key) =
    case findAndRemove (t, key) of
      SOME both => both
    | NONE => raise LibBase.NotFound

  (* The entries below `key`, its value, and those above. *)
  fun split (Leaf, _) = (Leaf, NONE, Leaf)
    | split (t as Node (_, _, l, k, v, r), key) =
        case Key.compare (key, k) of
          LESS =>
            (case split (l, key) of
               (Leaf, NONE, _) => (Leaf, NONE, t)
             | (below, found, above) => (below, found, link (above, k, v, r)))
        | GREATER =>
            (case split (r, key) of
               (_, NONE, Leaf) => (t, NONE, Leaf)
             | (below, found, above) => (link (l, k, v, below), found, above))
        | EQUAL => (l, SOME v, r)

  (* Combines two trees in time that follows the smaller, and shares what it can of them. `left`
     and `right` get the subtrees that the other tree has no part in, and `entry` gets each
     remaining entry of the first tree with the second's value for it. *)
  fun overlay {left, entry, right} trees =
    let
      fun walk (Leaf, t) = right t
        | walk (t, Leaf) = left t
        | walk (Node (_, _, l, k, v, r), t) =
            case split (t, k) of
              (below, found, above) =>
                linkOption (walk (l, below), k, entry (k, v, found), walk (r, above))
    in
      walk trees
    end

  fun unionWithi combine =
    overlay {left = fn t => t,
             entry = fn (k, v, SOME other) => SOME (combine (k, v, other)) | (_, v, NONE) => SOME v,
             right = fn t => t}

  (* Keeps what `entry` makes of each entry of `a` and the value that `b` has for it. `alone` does
     the same for a whole subtree that `b` has no part in. Between trees of like size, it is
     quicker to walk along `b` than to split it. *)
  fun restrict {alone, entry} (a, b) =
    if weight a div 0w8 > weight b orelse weight b div 0w8 > weight a then
      overlay {left = alone, entry = entry, right = fn _ => Leaf} (a, b)
    else
      let
        fun seek (_, Done) = (NONE, Done)
          | seek (key, cursor as At (k, v, r, rest)) =
              case Key.compare (key, k) of
                LESS => (NONE, cursor)
              | EQUAL => (SOME v, descend (r, rest))
              | GREATER => seek (key, descend (r, rest))
        fun walk (Leaf, cursor) = (Leaf, cursor)
          | walk (Node (_, _, l, k, v, r), cursor) =
              let
                val (l, cursor) = if isEmpty l then (Leaf, cursor) else walk (l, cursor)
                val (found, cursor) = seek (k, cursor)
                val kept = entry (k, v, found)
                val (r, cursor) = if isEmpty r then (Leaf, cursor) else walk (r, cursor)
              in
                (linkOption (l, k, kept, r), cursor)
              end
      in
        #1 (walk (a, start b))
      end

  fun intersectWithi combine =
    restrict {alone = fn _ => Leaf,
              entry = fn (k, v, SOME other) => SOME (combine (k, v, other)) | _ => NONE}

  fun difference trees =
    restrict {alone = fn t => t, entry = fn (_, v, NONE) => SOME v | _ => NONE} trees

  fun mergeWithi combine (a, b) =
    let
      fun keep (_, NONE, a, b, weight, kept) = step (a, b, weight, kept)
        | keep (k, SOME v, a, b, weight, kept) = step (a, b, weight + 0w1, (k, v) :: kept)
      and step (Done, Done, weight, kept) = fromDescending (weight, kept)
        | step (At (k, v, r, a), Done, weight, kept) =
            keep (k, combine (k, SOME v, NONE), descend (r, a), Done, weight, kept)
        | step (Done, At (k, v, r, b), weight, kept) =
            keep (k, combine (k, NONE, SOME v), Done, descend (r, b), weight, kept)
        | step (a as At (ka, va, ra, a'), b as At (kb, vb, rb, b'), weight, kept) =
            case Key.compare (ka, kb) of
              LESS => keep (ka, combine (ka, SOME va, NONE), descend (ra, a'), b, weight, kept)
            | GREATER => keep (kb, combine (kb, NONE, SOME vb), a, descend (rb, b'), weight, kept)
            | EQUAL =>
                keep (ka,
                      combine (ka, SOME va, SOME vb),
                      descend (ra, a'),
                      descend (rb, b'),
                      weight,
                      kept)
    in
      step (start a, start b, 0w1, [])
    end

  fun collate compareValues (a, b) =
    let
      fun step (Done, Done) = EQUAL
        | step (Done, _) = LESS
        | step (_, Done) = GREATER
        | step (At (ka, va, ra, a), At (kb, vb, rb, b)) =
            case Key.compare (ka, kb) of
              EQUAL =>
                (case compareValues (va, vb) of
                   EQUAL => step (descend (ra, a), descend (rb, b))
                 | order => order)
            | order => order
    in
      step (start a, start b)
    end

  fun extends agree (whole, part) =
    let
      fun step (_, Done) = true
        | step (Done, _) = false
        | step (At (ka, va, ra, a), b as At (kb, vb, rb, b')) =
            case Key.compare (ka, kb) of
              LESS => step (descend (ra, a), b)
            | EQUAL => agree (va, vb) andalso step (descend (ra, a), descend (rb, b'))
            | GREATER => false
    in
      weight whole >= weight part andalso step (start whole, start part)
    end

  fun equiv agree (a, b) = weight a = weight b andalso extends agree (a, b)

  fun disjoint (a, b) =
    let
      fun step (a as At (ka, _, ra, a'), b as At (kb, _, rb, b')) =
            (case Key.compare (ka, kb) of
               LESS => step (descend (ra, a'), b)
             | GREATER => step (a, descend (rb, b'))
             | EQUAL => false)
        | step _ = true
    in
      step (start a, start b)
    end
end
