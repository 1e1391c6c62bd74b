structure EditDistance =
struct
  (* The optimal string alignment distance, from three rows of its table at a time. *)
  fun distance (a, b) =
    let
      fun same (i, j) = String.sub (a, i - 1) = String.sub (b, j - 1)
      fun fill (i, older, old, row) =
        let
          fun cost (0, _) = i
            | cost (j, _) =
                let
                  val replace = Array.sub (old, j - 1) + (if same (i, j) then 0 else 1)
                  val best =
                    Int.min (replace, 1 + Int.min (Array.sub (old, j), Array.sub (row, j - 1)))
                in
                  if i > 1 andalso j > 1 andalso same (i, j - 1) andalso same (i - 1, j) then
                    Int.min (best, Array.sub (older, j - 2) + 1)
                  else best
                end
        in
          if i > size a then Array.sub (old, size b)
          else (Array.modifyi cost row; fill (i + 1, old, row, older))
        end
      fun newRow () = Array.tabulate (size b + 1, fn j => j)
    in
      fill (1, newRow (), newRow (), newRow ())
    end
end
