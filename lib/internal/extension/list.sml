structure LIST'2015 =
struct
  (* Another name for `nth`. *)
  val sub = List.nth

  (* Like `unfoldl`, but the first element that is made ends up last. *)
  fun unfoldr next seed =
    let
      fun loop (seed, made) =
        case next seed of
          SOME (x, seed) => loop (seed, x :: made)
        | NONE => made
    in
      loop (seed, [])
    end

  (* Makes a list from a seed. The function gives an element and the next seed, or `NONE`. *)
  fun unfoldl next seed = rev (unfoldr next seed)

  (* Combines the elements from first to last, or gives the default if there are none. *)
  fun reduce _ identity [] = identity
    | reduce f _ (x :: rest) = foldl f x rest

  (* Like `foldl`, but the function also gets each index. *)
  fun foldli f init xs =
    let
      fun loop ([], _ : int, result) = result
        | loop (x :: rest, i, result) = loop (rest, i + 1, f (i, x, result))
    in
      loop (xs, 0, init)
    end

  (* Like `foldr`, but the function also gets each index. *)
  fun foldri f init xs =
    let
      fun loop ([], _ : int) = init
        | loop (x :: rest, i) = f (i, x, loop (rest, i + 1))
    in
      loop (xs, 0)
    end

  (* Like `find`, but the test and the result also have the index. *)
  fun findi matches xs =
    let
      fun loop ([], _ : int) = NONE
        | loop (x :: rest, i) = if matches (i, x) then SOME (i, x) else loop (rest, i + 1)
    in
      loop (xs, 0)
    end

  (* Like `map`, but the function also gets each index. *)
  fun mapi f xs =
    let
      fun loop ([], _ : int) = []
        | loop (x :: rest, i) = f (i, x) :: loop (rest, i + 1)
    in
      loop (xs, 0)
    end

  (* Like `app`, but the function also gets each index. *)
  fun appi f xs = foldli (fn (i, x, ()) => f (i, x)) () xs
  (* Like `map`, but the results are in the opposite order. *)
  fun revMap f xs = foldl (fn (x, ys) => f x :: ys) [] xs
  (* Like `mapi`, but the results are in the opposite order. *)
  fun revMapi f xs = foldli (fn (i, x, ys) => f (i, x) :: ys) [] xs

  (* Like `mapPartiali`, but the results are in the opposite order. *)
  fun revMapPartiali f xs =
    foldli
      (fn (i, x, ys) =>
         case f (i, x) of
           SOME y => y :: ys
         | NONE => ys)
      []
      xs

  (* Like `mapPartial`, but the results are in the opposite order. *)
  fun revMapPartial f xs = revMapPartiali (fn (_, x) => f x) xs
  (* Like `mapPartial`, but the function also gets each index. *)
  fun mapPartiali f xs = rev (revMapPartiali f xs)

  (* Joins the lists that the function gives for the elements. *)
  fun concatMap f xs =
    let
      fun loop [] = []
        | loop (x :: rest) = f x @ loop rest
    in
      loop xs
    end

  (* Like `concatMap`, but the function also gets each index. *)
  fun concatMapi f xs = List.concat (mapi f xs)
  (* `foldMapl combine f init xs` is `foldl combine init (map f xs)`, in one pass. *)
  fun foldMapl combine f init xs = foldl (fn (x, result) => combine (f x, result)) init xs
  (* `foldMapr combine f init xs` is `foldr combine init (map f xs)`, in one pass. *)
  fun foldMapr combine f init xs = foldr (fn (x, result) => combine (f x, result)) init xs
  (* Splits after this many elements. Raises `Subscript` if there are too few. *)
  fun splitAt (xs, n) = (List.take (xs, n), List.drop (xs, n))

  (* `update (xs, i, x)` is a copy of `xs` that has `x` at index `i`. It may raise `Subscript`. *)
  fun update (xs, n, x) =
    case splitAt (xs, n) of
      (front, _ :: back) => front @ x :: back
    | (_, []) => raise Subscript
end
