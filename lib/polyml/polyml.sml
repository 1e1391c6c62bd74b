(* The members of Poly/ML's own structure that exercises and test libraries use. *)
structure PolyML =
struct
  fun makestring x = Interactive.show x
  fun print x = (TextIO.print (makestring x ^ "\n"); x)
  fun print_depth depth = Control.Print.printDepth := depth
  val use = use
end
