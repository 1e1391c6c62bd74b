(* Mutable grids of any type, indexed by row and then column, both from 0. *)
signature ARRAY2 =
sig
  (* Rectangular grids whose cells can be replaced. Each equals only itself. *)
  eqtype 'a array
  (* A rectangle within a grid. A size of `NONE` reaches to the edge. *)
  type 'a region = {base : 'a array, row : int, col : int, nrows : int option, ncols : int option}
  (* Whether cells are visited a row at a time, or a column at a time. *)
  datatype traversal = RowMajor | ColMajor

  (* `array (rows, columns, x)` is a new grid with `x` in every cell. *)
  val array : int * int * 'a -> 'a array
  (* Makes a grid from a list of rows. Raises `Size` if their lengths differ. *)
  val fromList : 'a list list -> 'a array
  (* `tabulate order (rows, columns, f)` has `f (i, j)` in row `i` and column `j`. *)
  val tabulate : traversal -> int * int * (int * int -> 'a) -> 'a array
  (* `sub (a, i, j)` is the cell in row `i` and column `j`. It may raise `Subscript`. *)
  val sub : 'a array * int * int -> 'a
  (* `update (a, i, j, x)` stores `x` in row `i` and column `j`. It may raise `Subscript`. *)
  val update : 'a array * int * int * 'a -> unit
  (* The number of rows, and the number of columns. *)
  val dimensions : 'a array -> int * int
  (* The number of columns. *)
  val nCols : 'a array -> int
  (* The number of rows. *)
  val nRows : 'a array -> int
  (* Copies one row into a vector. *)
  val row : 'a array * int -> 'a vector
  (* Copies one column into a vector. *)
  val column : 'a array * int -> 'a vector
  (* Copies a region into `dst`, with its top left cell at `dst_row` and `dst_col`. *)
  val copy : {src : 'a region, dst : 'a array, dst_row : int, dst_col : int} -> unit
  (* Calls the function on the row, column and contents of each cell of a region. *)
  val appi : traversal -> (int * int * 'a -> unit) -> 'a region -> unit
  (* Calls the function on every cell, in the given order. *)
  val app : traversal -> ('a -> unit) -> 'a array -> unit
  (* Like `fold`, but over a region, and the function also gets each row and column. *)
  val foldi : traversal -> (int * int * 'a * 'b -> 'b) -> 'b -> 'a region -> 'b
  (* Passes every cell and the result so far to the function, in the given order. *)
  val fold : traversal -> ('a * 'b -> 'b) -> 'b -> 'a array -> 'b
  (* Like `modify`, but over a region, and the function also gets each row and column. *)
  val modifyi : traversal -> (int * int * 'a -> 'a) -> 'a region -> unit
  (* Replaces every cell by the function's result for it, in the given order. *)
  val modify : traversal -> ('a -> 'a) -> 'a array -> unit
end
