(* How the program was started. *)
signature COMMAND_LINE =
sig
  (* The name by which the program was run. *)
  val name : unit -> string
  (* The words that followed the program's name. *)
  val arguments : unit -> string list
end
