(* What `simile step --into` shows in place of the library's functions of the same names. Each has
   the results, effects and exceptions of its namesake, and is written to be read, not to be fast. *)
structure PlainDefinitions =
struct
  structure General =
  struct
    fun (f o g) x = f (g x)
  end

  structure List =
  struct
    fun null [] = true
      | null (_ :: _) = false

    fun hd [] = raise Empty
      | hd (x :: _) = x

    fun tl [] = raise Empty
      | tl (_ :: xs) = xs

    fun last [] = raise Empty
      | last [x] = x
      | last (_ :: xs) = last xs

    fun getItem [] = NONE
      | getItem (x :: xs) = SOME (x, xs)

    fun length [] = 0
      | length (_ :: xs) = 1 + length xs

    fun [] @ ys = ys
      | (x :: xs) @ ys = x :: (xs @ ys)

    fun concat [] = []
      | concat (xs :: rest) = xs @ concat rest

    fun revAppend ([], ys) = ys
      | revAppend (x :: xs, ys) = revAppend (xs, x :: ys)

    fun rev xs = revAppend (xs, [])

    fun nth ([], _) = raise Subscript
      | nth (x :: _, 0) = x
      | nth (_ :: xs, n) = if n > 0 then nth (xs, n - 1) else raise Subscript

    fun take (_, 0) = []
      | take ([], _) = raise Subscript
      | take (x :: xs, n) = if n > 0 then x :: take (xs, n - 1) else raise Subscript

    fun drop (xs, 0) = xs
      | drop ([], _) = raise Subscript
      | drop (_ :: xs, n) = if n > 0 then drop (xs, n - 1) else raise Subscript

    fun app f [] = ()
      | app f (x :: xs) = (f x : unit; app f xs)

    fun map f [] = []
      | map f (x :: xs) = f x :: map f xs

    fun mapPartial f [] = []
      | mapPartial f (x :: xs) =
          case f x of
            NONE => mapPartial f xs
          | SOME y => y :: mapPartial f xs

    fun find p [] = NONE
      | find p (x :: xs) = if p x then SOME x else find p xs

    fun filter p [] = []
      | filter p (x :: xs) = if p x then x :: filter p xs else filter p xs

    fun partition p [] = ([], [])
      | partition p (x :: xs) =
          if p x then let val (yes, no) = partition p xs in (x :: yes, no) end
          else let val (yes, no) = partition p xs in (yes, x :: no) end

    fun foldl f acc [] = acc
      | foldl f acc (x :: xs) = foldl f (f (x, acc)) xs

    fun foldr f init [] = init
      | foldr f init (x :: xs) = f (x, foldr f init xs)

    fun exists p [] = false
      | exists p (x :: xs) = p x orelse exists p xs

    fun all p [] = true
      | all p (x :: xs) = p x andalso all p xs

    local
      fun between (i, n, f) = if i = n then [] else f i :: between (i + 1, n, f)
    in
      fun tabulate (n, f) = if n < 0 then raise Size else between (0, n, f)
    end

    fun collate compare ([], []) = EQUAL
      | collate compare ([], _) = LESS
      | collate compare (_, []) = GREATER
      | collate compare (x :: xs, y :: ys) =
          case compare (x, y) of
            EQUAL => collate compare (xs, ys)
          | order => order
  end

  structure ListPair =
  struct
    exception UnequalLengths = ListPair.UnequalLengths

    fun zip (x :: xs, y :: ys) = (x, y) :: zip (xs, ys)
      | zip _ = []

    fun zipEq (x :: xs, y :: ys) = (x, y) :: zipEq (xs, ys)
      | zipEq ([], []) = []
      | zipEq _ = raise UnequalLengths

    fun unzip [] = ([], [])
      | unzip ((x, y) :: pairs) = let val (xs, ys) = unzip pairs in (x :: xs, y :: ys) end

    fun app f (x :: xs, y :: ys) = (f (x, y) : unit; app f (xs, ys))
      | app f _ = ()

    fun appEq f (x :: xs, y :: ys) = (f (x, y) : unit; appEq f (xs, ys))
      | appEq f ([], []) = ()
      | appEq f _ = raise UnequalLengths

    fun map f (x :: xs, y :: ys) = f (x, y) :: map f (xs, ys)
      | map f _ = []

    fun mapEq f (x :: xs, y :: ys) = f (x, y) :: mapEq f (xs, ys)
      | mapEq f ([], []) = []
      | mapEq f _ = raise UnequalLengths

    fun foldl f acc (x :: xs, y :: ys) = foldl f (f (x, y, acc)) (xs, ys)
      | foldl f acc _ = acc

    fun foldlEq f acc (x :: xs, y :: ys) = foldlEq f (f (x, y, acc)) (xs, ys)
      | foldlEq f acc ([], []) = acc
      | foldlEq f acc _ = raise UnequalLengths

    fun foldr f init (x :: xs, y :: ys) = f (x, y, foldr f init (xs, ys))
      | foldr f init _ = init

    fun foldrEq f init (x :: xs, y :: ys) = f (x, y, foldrEq f init (xs, ys))
      | foldrEq f init ([], []) = init
      | foldrEq f init _ = raise UnequalLengths

    fun exists p (x :: xs, y :: ys) = p (x, y) orelse exists p (xs, ys)
      | exists p _ = false

    fun all p (x :: xs, y :: ys) = p (x, y) andalso all p (xs, ys)
      | all p _ = true

    fun allEq p (x :: xs, y :: ys) = p (x, y) andalso allEq p (xs, ys)
      | allEq p ([], []) = true
      | allEq p _ = false
  end

  structure Option =
  struct
    fun getOpt (NONE, default) = default
      | getOpt (SOME x, _) = x

    fun isSome NONE = false
      | isSome (SOME _) = true

    fun valOf NONE = raise Option
      | valOf (SOME x) = x

    fun filter p x = if p x then SOME x else NONE

    fun join NONE = NONE
      | join (SOME option) = option

    fun app f NONE = ()
      | app f (SOME x) = f x : unit

    fun map f NONE = NONE
      | map f (SOME x) = SOME (f x)

    fun mapPartial f NONE = NONE
      | mapPartial f (SOME x) = f x

    fun compose (f, g) x = map f (g x)
    fun composePartial (f, g) x = mapPartial f (g x)
  end
end
