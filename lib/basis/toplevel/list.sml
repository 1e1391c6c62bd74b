(* Raised when an element of the empty list is asked for. *)
exception Empty

(* Whether the list is empty. *)
fun null [] = true
  | null _ = false

(* The first element. Raises `Empty` if there is none. *)
fun hd (x :: _) = x
  | hd [] = raise Empty

(* The list without its first element. Raises `Empty` if there is none. *)
fun tl (_ :: rest) = rest
  | tl [] = raise Empty

(* The number of elements. It walks the whole list. *)
fun length xs =
  let
    fun loop ([], n) = Prim.toInt n
      | loop (_ :: rest, n) = loop (rest, Index.+ (n, 1))
  in
    loop (xs, 0)
  end

(* The elements in the opposite order. *)
fun rev xs =
  let
    fun loop ([], reversed) = reversed
      | loop (x :: rest, reversed) = loop (rest, x :: reversed)
  in
    loop (xs, [])
  end

(* Joins two lists, in time that grows with the first. *)
fun xs @ [] = xs
  | xs @ ys =
      let
        fun loop [] = ys
          | loop [x] = x :: ys
          | loop (x :: y :: rest) = x :: y :: loop rest
      in
        loop xs
      end

(* Calls the function on each element, first to last. *)
fun app (f : 'a -> unit) xs =
  let
    fun loop [] = ()
      | loop (x :: rest) = (f x; loop rest)
  in
    loop xs
  end

(* The list of the function's results for the elements, first to last. *)
fun map f xs =
  let
    fun loop [] = []
      | loop (x :: rest) = f x :: loop rest
  in
    loop xs
  end

(* `foldl f init [a, b]` is `f (b, f (a, init))`: it works from first to last. *)
fun foldl f init xs =
  let
    fun loop ([], result) = result
      | loop (x :: rest, result) = loop (rest, f (x, result))
  in
    loop (xs, init)
  end

(* `foldr f init [a, b]` is `f (a, f (b, init))`: it works from last to first. *)
fun foldr f init xs =
  let
    fun loop [] = init
      | loop (x :: rest) = f (x, loop rest)
  in
    loop xs
  end
