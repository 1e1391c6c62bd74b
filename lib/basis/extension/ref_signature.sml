(* Mutable cells. *)
signature REF =
sig
  (* A cell whose contents can be replaced. Each equals only itself. *)
  datatype ref = datatype ref

  (* The current contents of a `ref`. *)
  val ! : 'a ref -> 'a
  (* Replaces the contents of a `ref`. *)
  val := : 'a ref * 'a -> unit
  (* Stores a new value in the cell, and gives the old one. *)
  val exchange : 'a ref * 'a -> 'a
  (* Gives each cell the contents of the other. *)
  val swap : 'a ref * 'a ref -> unit
  (* Calls the function on the contents. *)
  val app : ('a -> unit) -> 'a ref -> unit
  (* A new cell that holds the function's result for the contents. *)
  val map : ('a -> 'b) -> 'a ref -> 'b ref
  (* Replaces the contents by the function's result for them. *)
  val modify : ('a -> 'a) -> 'a ref -> unit
end
