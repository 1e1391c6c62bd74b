(* Two-dimensional arrays, stored row by row. The representation is visible so that a monomorphic
   array admits equality whatever its elements are. *)
structure Grid =
struct
  type 'a grid = {cells : 'a array, rows : int64, columns : int64}
  type 'a region = {base : 'a grid, row : int, col : int, nrows : int option, ncols : int option}
  datatype traversal = RowMajor | ColMajor

  local
    open Prim Index
  in
    fun create (rows, columns, makeCells) : 'a grid =
      let
        val (rows, columns) = (index rows, index columns)
        val limit = fromInt maxLen + 1
      in
        if below (rows, limit) andalso below (columns, limit) then
          {cells = makeCells (rows * columns), rows = rows, columns = columns}
        else raise Size
      end

    fun array (rows, columns, x) = create (rows, columns, fn n => Fill.repeat (n, x))

    fun fromList [] = create (0, 0, arrayNew)
      | fromList (lists as first :: _) =
          let
            val grid as {cells, columns, ...} =
              create (List.length lists, List.length first, arrayNew)
            fun store (x, at) = (set (cells, at, x); at + 1)
            fun storeRow (xs, at) =
              if fromInt (List.length xs) = columns then foldl store at xs else raise Size
          in
            ignore (foldl storeRow 0 lists);
            grid
          end

    fun nRows ({rows, ...} : 'a grid) = toInt rows
    fun nCols ({columns, ...} : 'a grid) = toInt columns
    fun dimensions grid = (nRows grid, nCols grid)

    fun checked (i, n) =
      let
        val i = index i
      in
        checkIndex (i, n);
        i
      end
    fun locate ({rows, columns, ...} : 'a grid, i, j) =
      checked (i, rows) * columns + checked (j, columns)

    fun sub (grid : 'a grid, i, j) = arrayGet (#cells grid, locate (grid, i, j))
    fun update (grid : 'a grid, i, j, x) = set (#cells grid, locate (grid, i, j), x)

    fun row ({cells, rows, columns} : 'a grid, i) : 'a vector =
      Build.extract (cells, checked (i, rows) * columns, columns)

    fun column ({cells, rows, columns} : 'a grid, j) =
      let
        val j = checked (j, columns)
      in
        freeze (Fill.generate (rows, fn i => arrayGet (cells, i * columns + j)))
      end

    fun whole grid : 'a region = {base = grid, row = 0, col = 0, nrows = NONE, ncols = NONE}

    (* A region's top, bottom, left and right, the last of each pair excluded; or Subscript. *)
    fun edges ({base = {rows, columns, ...}, row, col, nrows, ncols} : 'a region) =
      let
        val ((), top, bottom) = Range.subslice (((), 0, rows), row, nrows)
        val ((), left, right) = Range.subslice (((), 0, columns), col, ncols)
      in
        (top, bottom, left, right)
      end

    (* Folds f over a region's cells, giving it the row, the column and the index of each. *)
    fun walk order f init (region : 'a region) =
      let
        val byRows = order = RowMajor
        val columns = #columns (#base region)
        val (top, bottom, left, right) = edges region
        val (first, last, start, stop) =
          if byRows then (top, bottom, left, right) else (left, right, top, bottom)
        fun inner (line, k, result) =
          if k < stop then
            let
              val (i, j) = if byRows then (line, k) else (k, line)
            in
              inner (line, k + 1, f (toInt i, toInt j, i * columns + j, result))
            end
          else result
        fun outer (line, result) =
          if line < last then outer (line + 1, inner (line, start, result)) else result
      in
        outer (first, init)
      end

    fun cellsOf (region : 'a region) = #cells (#base region)

    fun foldi order f init region =
      walk order
        (fn (i, j, at, result) => f (i, j, arrayGet (cellsOf region, at), result))
        init region

    fun appi order f region = foldi order (fn (i, j, x, ()) => f (i, j, x)) () region

    fun modifyi order f region =
      let
        val cells = cellsOf region
        fun replace (i, j, at, ()) = set (cells, at, f (i, j, arrayGet (cells, at)))
      in
        walk order replace () region
      end

    fun fold order f init grid =
      foldi order (fn (_, _, x, result) => f (x, result)) init (whole grid)
    fun app order f grid = appi order (fn (_, _, x) => f x) (whole grid)
    fun modify order f grid = modifyi order (fn (_, _, x) => f x) (whole grid)

    fun tabulate order (rows, columns, f) =
      let
        val grid as {cells, rows, columns} = create (rows, columns, arrayNew)
        val start = Reentry.mark ()
        fun store (i, j, at, late) = Fill.store (cells, start, at, f (i, j), late)
        val late = walk order store [] (whole grid)
      in
        {cells = Fill.finish (cells, start, late), rows = rows, columns = columns}
      end

    fun copy {src : 'a region, dst = {cells = target, rows, columns} : 'a grid, dst_row, dst_col} =
      let
        val (top, bottom, left, right) = edges src
        val {cells = source, columns = stride, ...} = #base src
        val (height, width) = (bottom - top, right - left)
        val (row, column) = (index dst_row, index dst_col)
        fun copyRow i =
          Prim.copy (target, (row + i) * columns + column, source, (top + i) * stride + left, width)
        fun downwards i = if i < height then (copyRow i; downwards (i + 1)) else ()
        fun upwards i = if i >= 0 then (copyRow i; upwards (i - 1)) else ()
      in
        checkRange (row, height, rows);
        checkRange (column, width, columns);
        (* The regions may overlap, so no row is written before it is read. *)
        if row <= top then downwards 0 else upwards (height - 1)
      end
  end
end
