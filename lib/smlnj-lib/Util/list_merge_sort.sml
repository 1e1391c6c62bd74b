(* A natural merge sort: it finds the runs that the list has, and merges them as a balanced tree. *)
structure ListMergeSort : LIST_SORT =
struct
  (* Of items that are EQUAL, the last stays. *)
  fun uniqueSort compare list =
    let
      fun merge (all as x :: xs, others as y :: ys) =
            (case compare (x, y) of
               LESS => x :: merge (xs, others)
             | GREATER => y :: merge (all, ys)
             | EQUAL => y :: merge (xs, ys))
        | merge (xs, []) = xs
        | merge ([], ys) = ys

      (* Each returns the first run and the items after it. *)
      fun firstRun (all as x :: (later as y :: rest)) =
            (case compare (x, y) of
               LESS => rising (all, 0w2, y, rest)
             | GREATER => falling (y, [x], rest)
             | EQUAL => firstRun later)
        | firstRun short = (short, [])
      and falling (x, run, all as y :: rest) =
            if compare (x, y) = GREATER then falling (y, x :: run, rest) else (x :: run, all)
        | falling (x, run, []) = (x :: run, [])
      and rising (first, length, x, all as y :: rest) =
            if compare (x, y) = LESS then rising (first, length + 0w1, y, rest)
            else (List.take (first, Word.toIntX length), all)
        | rising (first, _, _, []) = (first, [])

      (* Merges `sorted`, which is a tree of runs of the given height, with as many runs again, until
         its height is `goal`. *)
      fun grow (_, _, (sorted, [])) = (sorted, [])
        | grow (height : int32, goal, done as (sorted, items)) =
            if height = goal then done
            else
              case grow (0, height, firstRun items) of
                (later, rest) => grow (height + 1, goal, (merge (sorted, later), rest))
    in
      #1 (grow (0, ~1, firstRun list))
    end

  fun sort greater = uniqueSort (fn pair => if greater pair then GREATER else LESS)

  fun sorted greater (x :: (rest as y :: _)) = not (greater (x, y)) andalso sorted greater rest
    | sorted _ _ = true
end
