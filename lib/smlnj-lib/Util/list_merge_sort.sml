(* A natural merge sort: it finds the runs that the list has, and merges them as a balanced tree. *)
structure ListMergeSort : LIST_SORT =
struct
  (* Merges `count` runs, which are listed last first. *)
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

  fun sort greater list =
    let
      fun mergeFrom (x, xs, y, ys) =
        if greater (x, y) then
          y
          :: (case ys of
                y :: ys => mergeFrom (x, xs, y, ys)
              | [] => x :: xs)
        else
          x
          :: (case xs of
                x :: xs => mergeFrom (x, xs, y, ys)
              | [] => y :: ys)
      fun merge (x :: xs, y :: ys) = mergeFrom (x, xs, y, ys)
        | merge (xs, []) = xs
        | merge ([], ys) = ys
      fun findRuns ([], n, runs) = (n, runs)
        | findRuns (last as [_], n, runs) = (n + 1, last :: runs)
        | findRuns (all as x :: y :: rest, n, runs) =
            if greater (x, y) then falling (y, [x], rest, n, runs)
            else rising (all, 2, y, rest, n, runs)
      and falling (x, run, all as y :: rest, n, runs) =
            if greater (x, y) then falling (y, x :: run, rest, n, runs)
            else findRuns (all, n + 1, (x :: run) :: runs)
        | falling (x, run, [], n, runs) = (n + 1, (x :: run) :: runs)
      and rising (first, length, x, all as y :: rest, n, runs) =
            if greater (x, y) then findRuns (all, n + 1, List.take (first, length) :: runs)
            else rising (first, length + 1, y, rest, n, runs)
        | rising (first, _, _, [], n, runs) = (n + 1, first :: runs)
    in
      mergeRuns merge (findRuns (list, 0, []))
    end

  (* Of equal items, the last stays. *)
  fun uniqueSort compare list =
    let
      fun merge (all as x :: xs, others as y :: ys) =
            (case compare (x, y) of
               LESS => x :: merge (xs, others)
             | GREATER => y :: merge (all, ys)
             | EQUAL => y :: merge (xs, ys))
        | merge (xs, []) = xs
        | merge ([], ys) = ys
      fun pairs (x :: y :: rest, n, runs) =
            let
              val run =
                case compare (x, y) of
                  LESS => [x, y]
                | GREATER => [y, x]
                | EQUAL => [y]
            in
              pairs (rest, n + 1, run :: runs)
            end
        | pairs (last, n, runs) = (n + 1, last :: runs)
    in
      mergeRuns merge (pairs (list, 0, []))
    end

  fun sorted greater (x :: (rest as y :: _)) = not (greater (x, y)) andalso sorted greater rest
    | sorted _ _ = true
end
