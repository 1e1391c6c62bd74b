(* Mutable grids of one type of element, indexed by row and then column. *)
signature MONO_ARRAY2 =
sig
  (* Rectangular grids whose cells can be replaced. Each equals only itself. *)
  eqtype array
  (* The type of the elements. *)
  type elem
  (* The type of one row or column, when it is copied out. *)
  type vector
  (* A rectangle within a grid. A size of `NONE` reaches to the edge. *)
  type region = {base : array, row : int, col : int, nrows : int option, ncols : int option}
  (* Whether cells are visited a row at a time, or a column at a time. *)
  datatype traversal = datatype Array2.traversal

  (* `array (rows, columns, x)` is a new grid with `x` in every cell. *)
  val array : int * int * elem -> array
  (* Makes a grid from a list of rows. Raises `Size` if their lengths differ. *)
  val fromList : elem list list -> array
  (* `tabulate order (rows, columns, f)` has `f (i, j)` in row `i` and column `j`. *)
  val tabulate : traversal -> int * int * (int * int -> elem) -> array
  (* `sub (a, i, j)` is the cell in row `i` and column `j`. It may raise `Subscript`. *)
  val sub : array * int * int -> elem
  (* `update (a, i, j, x)` stores `x` in row `i` and column `j`. It may raise `Subscript`. *)
  val update : array * int * int * elem -> unit
  (* The number of rows, and the number of columns. *)
  val dimensions : array -> int * int
  (* The number of columns. *)
  val nCols : array -> int
  (* The number of rows. *)
  val nRows : array -> int
  (* Copies one row into a vector. *)
  val row : array * int -> vector
  (* Copies one column into a vector. *)
  val column : array * int -> vector
  (* Copies a region into `dst`, with its top left cell at `dst_row` and `dst_col`. *)
  val copy : {src : region, dst : array, dst_row : int, dst_col : int} -> unit
  (* Calls the function on the row, column and contents of each cell of a region. *)
  val appi : traversal -> (int * int * elem -> unit) -> region -> unit
  (* Calls the function on every cell, in the given order. *)
  val app : traversal -> (elem -> unit) -> array -> unit
  (* Like `fold`, but over a region, and the function also gets each row and column. *)
  val foldi : traversal -> (int * int * elem * 'a -> 'a) -> 'a -> region -> 'a
  (* Passes every cell and the result so far to the function, in the given order. *)
  val fold : traversal -> (elem * 'a -> 'a) -> 'a -> array -> 'a
  (* Like `modify`, but over a region, and the function also gets each row and column. *)
  val modifyi : traversal -> (int * int * elem -> elem) -> region -> unit
  (* Replaces every cell by the function's result for it, in the given order. *)
  val modify : traversal -> (elem -> elem) -> array -> unit
end
