(* Quicksort that turns to heapsort where its pivots are bad, so that no input takes quadratic
   time. No index leaves the array, whatever the comparison answers. *)
functor QuickSortFn
  (type 'a array
   type 'a elem
   val length : 'a array -> int64
   val sub : 'a array * int64 -> 'a elem
   val update : 'a array * int64 * 'a elem -> unit) =
struct
  local
    open Index
  in
    fun sort compare a =
      let
        fun less (x, y) = compare (x, y) = LESS
        fun at i = sub (a, i)
        fun swap (i, j) = case at i of x => (update (a, i, at j); update (a, j, x))

        (* Each range runs from `low` up to, but not including, `high`. *)
        fun insertionSort (low, high) =
          let
            fun place (i, x) =
              if i > low andalso less (x, at (i - 1)) then
                (update (a, i, at (i - 1)); place (i - 1, x))
              else update (a, i, x)
            fun from i = if i < high then (place (i, at i); from (i + 1)) else ()
          in
            from (low + 1)
          end

        fun heapSort (low, high) =
          let
            fun sink (i, limit) =
              let
                val left = 2 * i - low + 1
                val child =
                  if left + 1 < limit andalso less (at left, at (left + 1)) then left + 1 else left
              in
                if child < limit andalso less (at i, at child) then
                  (swap (i, child); sink (child, limit))
                else ()
              end
            fun build i = if i >= low then (sink (i, high); build (i - 1)) else ()
            fun drain i = if i > low then (swap (low, i); sink (low, i); drain (i - 1)) else ()
          in
            build (high - 1);
            drain (high - 1)
          end

        fun median (i, j, k) =
          if less (at i, at j) then
            if less (at j, at k) then j
            else if less (at i, at k) then k
            else i
          else if less (at i, at k) then i
          else if less (at j, at k) then k
          else j

        fun choosePivot (low, high) =
          let
            val step = Int64.quot (high - low, 8)
            val middle = low + Int64.quot (high - low, 2)
            fun around i = median (i - step, i, i + step)
          in
            if step < 8 then median (low, middle, high - 1)
            else median (around (low + step), around middle, around (high - 1 - step))
          end

        (* Moves the items that `goesLeft` to the front, and returns where the others start. *)
        fun partition goesLeft (low, high) =
          let
            fun up (i, j) =
              if i > j then i
              else if goesLeft (at i) then up (i + 1, j)
              else down (i, j)
            and down (i, j) =
              if i = j then i
              else if goesLeft (at j) then (swap (i, j); up (i + 1, j - 1))
              else down (i, j - 1)
          in
            up (low, high - 1)
          end

        fun quickSort (low, high, chances : int64) =
          if high - low <= 12 then insertionSort (low, high)
          else if chances = 0 then heapSort (low, high)
          else
            let
              val () = swap (low, choosePivot (low, high))
              val pivot = at low
            in
              (* No item here is below the one before the range. If the pivot equals that one, so
                 do all that are not above the pivot, and they need no more sorting. *)
              if low > 0 andalso not (less (at (low - 1), pivot)) then
                quickSort (partition (fn x => not (less (pivot, x))) (low + 1, high),
                           high,
                           chances - 1)
              else
                case partition (fn x => less (x, pivot)) (low + 1, high) of
                  rest =>
                    (swap (low, rest - 1);
                     quickSort (low, rest - 1, chances - 1);
                     quickSort (rest, high, chances - 1))
            end

        fun log2 (n : int64) = if n <= 1 then 0 else 1 + log2 (Int64.quot (n, 2))
      in
        quickSort (0, length a, 3 * log2 (length a))
      end

    fun sorted compare a =
      let
        fun from i =
          i >= length a
          orelse (compare (sub (a, i - 1), sub (a, i)) <> GREATER andalso from (i + 1))
      in
        from 1
      end
  end
end
