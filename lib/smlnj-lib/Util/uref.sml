(* Union by rank, with path compression. As in SML/NJ, the cells admit equality. *)
structure URef : UREF =
struct
  datatype 'a link = Root of 'a * int | Parent of 'a link ref
  type 'a uref = 'a link ref

  fun uRef x = ref (Root (x, 0))

  fun root (cell as ref (Root (x, rank))) = (cell, x, rank)
    | root (ref (Parent (top as ref (Root (x, rank))))) = (top, x, rank)
    | root (cell as ref (Parent parent)) =
        case root parent of found as (top, _, _) => (cell := Parent top; found)

  fun equal (a, b) = #1 (root a) = #1 (root b)
  fun !! cell = #2 (root cell)
  fun update (cell, x) = case root cell of (top, _, rank) => top := Root (x, rank)

  (* `choose` is also told whether the first root is the one that stays. *)
  fun join choose (a, b) =
    let
      val (a, x, rankA) = root a
      val (b, y, rankB) = root b
      val (top, other) = if rankA > rankB then (a, b) else (b, a)
      val rank = if rankA = rankB andalso a <> b then rankA + 1 else Int.max (rankA, rankB)
      val contents = choose (x, y, rankA > rankB)
    in
      other := Parent top;
      top := Root (contents, rank);
      a <> b
    end

  fun unify f = join (fn (x, y, _) => f (x, y))
  fun union cells = join (fn (x, y, keepsFirst) => if keepsFirst then x else y) cells

  (* As in SML/NJ, the second cell's contents stay, though the manual says the first's. *)
  fun link cells = join #2 cells
end

structure SimpleURef = URef
