structure LIST_PAIR'2015 =
struct
  local
    fun indexedFold f (i, (x, y), result) = f (i, x, y, result)

    (* A fold from the left that also counts, so that unequal lengths show only at the end. *)
    fun counting fold f init lists =
      #2 (fold (fn (x, y, (i : int, result)) => (i + 1, f (i, x, y, result))) (0, init) lists)

    fun collect foldli f lists =
      rev (foldli
             (fn (i, x, y, zs) =>
                case f (i, x, y) of
                  SOME z => z :: zs
                | NONE => zs)
             []
             lists)
  in
    (* Like `foldl`, but the function also gets each index. *)
    fun foldli f init lists = counting ListPair.foldl f init lists
    (* Like `foldli`, but raises `UnequalLengths` if one list is longer. *)
    fun foldliEq f init lists = counting ListPair.foldlEq f init lists
    (* Like `foldr`, but the function also gets each index. *)
    fun foldri f init lists = LIST'2015.foldri (indexedFold f) init (ListPair.zip lists)
    (* Like `foldri`, but raises `UnequalLengths` if one list is longer. *)
    fun foldriEq f init lists = LIST'2015.foldri (indexedFold f) init (ListPair.zipEq lists)
    (* Like `app`, but the function also gets each index. *)
    fun appi f lists = foldli (fn (i, x, y, ()) => f (i, x, y)) () lists
    (* Like `appi`, but raises `UnequalLengths` if one list is longer. *)
    fun appiEq f lists = foldliEq (fn (i, x, y, ()) => f (i, x, y)) () lists
    (* Like `mapPartial`, but the function also gets each index. *)
    fun mapPartiali f lists = collect foldli f lists
    (* Like `mapPartiali`, but raises `UnequalLengths` if one list is longer. *)
    fun mapPartialiEq f lists = collect foldliEq f lists
    (* Like `map`, but the function also gets each index. *)
    fun mapi f lists = mapPartiali (SOME o f) lists
    (* Like `mapi`, but raises `UnequalLengths` if one list is longer. *)
    fun mapiEq f lists = mapPartialiEq (SOME o f) lists
    (* Like `map`, but drops each `NONE` and keeps what each `SOME` holds. *)
    fun mapPartial f lists = mapPartiali (fn (_, x, y) => f (x, y)) lists
    (* Like `mapPartial`, but raises `UnequalLengths` if one list is longer. *)
    fun mapPartialEq f lists = mapPartialiEq (fn (_, x, y) => f (x, y)) lists
    (* Maps each element to a pair, and gives the first parts and the second parts. *)
    fun unzipMap f xs = ListPair.unzip (map f xs)
    (* Like `unzipMap`, but the function also gets each index. *)
    fun unzipMapi f xs = ListPair.unzip (LIST'2015.mapi f xs)

    (* Like `find`, but the test and the result also have the index. *)
    fun findi matches (xs, ys) =
      let
        fun loop (i : int, x :: xs, y :: ys) =
              if matches (i, x, y) then SOME (i, x, y) else loop (i + 1, xs, ys)
          | loop _ = NONE
      in
        loop (0, xs, ys)
      end

    (* The first pair of elements that passes the test, if any does. *)
    fun find matches lists =
      Option.map (fn (_, x, y) => (x, y)) (findi (fn (_, x, y) => matches (x, y)) lists)
  end
end
