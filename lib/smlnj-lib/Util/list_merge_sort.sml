(* A natural merge sort: it finds the runs that the list has, and merges them as a balanced tree. *)
structure ListMergeSort : LIST_SORT =
struct
  (* Counts the runs and lists them, last first. Of neighbours that are EQUAL, the first may go. *)
  fun findRuns compare list =
    let
      fun from ([], n, runs) = (n, runs)
        | from (last as [_], n, runs) = (n + 1, last :: runs)
        | from (all as x :: (later as y :: rest), n, runs) =
            case compare (x, y) of
              LESS => rising (all, 0w2, y, rest, n, runs)
            | GREATER => falling (y, [x], rest, n, runs)
            | EQUAL => from (later, n, runs)
      and falling (x, run, all as y :: rest, n, runs) =
            if compare (x, y) = GREATER then falling (y, x :: run, rest, n, runs)
            else from (all, n + 1, (x :: run) :: runs)
        | falling (x, run, [], n, runs) = (n + 1, (x :: run) :: runs)
      and rising (first, length, x, all as y :: rest, n, runs) =
            if compare (x, y) = LESS then rising (first, length + 0w1, y, rest, n, runs)
            else from (all, n + 1, List.take (first, Word.toIntX length) :: runs)
        | rising (first, _, _, [], n, runs) = (n + 1, first :: runs)
    in
      from (list, 0, [])
    end

  fun mergeRuns merge (count : int, runs) =
    let
      fun take (_, []) = ([], [])
        | take (1, run :: rest) = (run, rest)
        | take (n, runs) =
            let
              val half = Int.quot (n, 2)
              val (later, runs) = take (half, runs)
              val (earlier, runs) = take (n - half, runs)
            in
              (merge (earlier, later), runs)
            end
    in
      #1 (take (count, runs))
    end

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
    in
      mergeRuns merge (findRuns compare list)
    end

  fun sort greater = uniqueSort (fn pair => if greater pair then GREATER else LESS)

  fun sorted greater (x :: (rest as y :: _)) = not (greater (x, y)) andalso sorted greater rest
    | sorted _ _ = true
end
