structure RealOrderStats :
sig
  val select : real array * int -> real
  val select' : real ArraySlice.slice * int -> real
  val median : real array -> real
  val median' : real ArraySlice.slice -> real
end =
struct
  (* Hoare's selection, with pivots at pseudo-random places. It reorders the slice. *)
  fun select' (slice, rank) =
    let
      fun at i : real = ArraySlice.sub (slice, i)
      fun swap (i, j) =
        case at i of x => (ArraySlice.update (slice, i, at j); ArraySlice.update (slice, j, x))
      fun narrow (low, high, seed) =
        if low >= high then at rank
        else
          let
            val pivot = at (Rand.range (low, high) seed)
            fun scan (i, j) =
              if i > j then (i, j)
              else if at i < pivot then scan (i + 1, j)
              else if at j > pivot then scan (i, j - 1)
              else (swap (i, j); scan (i + 1, j - 1))
            val (i, j) = scan (low, high)
          in
            if rank <= j then narrow (low, j, Rand.random seed)
            else if rank >= i then narrow (i, high, Rand.random seed)
            else at rank
          end
    in
      if rank < 0 orelse rank >= ArraySlice.length slice then raise Subscript
      else narrow (0, ArraySlice.length slice - 1, Rand.random Rand.randMin)
    end

  fun median' slice =
    case ArraySlice.length slice of
      n =>
        if n mod 2 = 1 then select' (slice, n div 2)
        else (select' (slice, n div 2 - 1) + select' (slice, n div 2)) / 2.0

  fun select (array, rank) = select' (ArraySlice.full array, rank)
  fun median array = median' (ArraySlice.full array)
end
