structure ListXProd : LIST_XPROD =
struct
  fun fold f init (xs, ys) =
    foldl (fn (x, acc) => foldl (fn (y, acc) => f (x, y, acc)) acc ys) init xs
  fun app f = fold (fn (x, y, ()) => f (x, y)) ()
  fun map f lists = rev (fold (fn (x, y, results) => f (x, y) :: results) [] lists)
  val appX = app
  val mapX = map
  fun foldX f lists init = fold f init lists
end
