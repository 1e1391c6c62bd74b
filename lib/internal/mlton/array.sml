structure MLtonArray : MLTON_ARRAY =
struct
  fun unfoldi (n, seed, f) =
    let
      val (a, start) = (Prim.arrayNew (Prim.index n), Reentry.mark ())
      fun loop (i, state, late) =
        if i = Prim.length a then (Fill.finish (a, start, late), state)
        else
          let
            val (x, state) = f (Prim.toInt i, state)
          in
            loop (i + 1, state, Fill.store (a, start, i, x, late))
          end
    in
      loop (0, seed, [])
    end
end
