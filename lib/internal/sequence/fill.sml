(* Makes arrays of a given length. All raise Size unless 0 <= n <= maxLen. *)
structure Fill =
struct
  local
    open Prim Index
  in
    (* These two fill an array between calls of the program's code, which began at the Reentry mark
       `start`. A continuation captured meanwhile shares the array, so from then on the elements go
       into the list `late`, and each return makes an array of its own. *)
    fun store (a, start, i, x, late) =
      if Reentry.isPossible start then (i, x) :: late else (set (a, i, x); late)

    fun finish (a : 'a array, start, late) : 'a array =
      if Reentry.isPossible start then
        let
          val own = (rare (); arrayNew (length a))
          fun loop [] = own
            | loop ((i, x) :: rest) = (set (own, i, x); loop rest)
        in
          copy (own, 0, a, 0, length a);
          loop late
        end
      else a

    fun generate (n, f) =
      let
        val (a, start) = (arrayNew n, Reentry.mark ())
        fun loop (i, late) =
          if i < n then let val late = store (a, start, i, f i, late) in loop (i + 1, late) end
          else finish (a, start, late)
      in
        loop (0, [])
      end

    (* Past the first few elements, it copies what is already filled: that stores a cache line at a
       time and passes the write barrier once for each copy. The source stays small and in cache. *)
    fun repeat (n, x) =
      let
        val a = arrayNew n
        fun min (i : int64, j) = if i < j then i else j
        val first = min (n, 32)
        fun begin i = if i < first then (set (a, i, x); begin (i + 1)) else ()
        fun spread filled =
          if filled < n then
            let
              val count = min (min (filled, 1024), n - filled)
            in
              copy (a, filled, a, 0, count);
              spread (filled + count)
            end
          else a
      in
        begin 0;
        spread first
      end

    (* An array with room for n elements and some to spare, which starts with `used` from a. *)
    fun enlarge (a : 'a array, used, n) : 'a array =
      let
        val larger = arrayNew (if 2 * n <= fromInt maxLen then 2 * n else n)
      in
        copy (larger, 0, a, 0, used);
        larger
      end
  end
end
