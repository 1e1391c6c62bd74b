(* Looking up network protocols. *)
signature NET_PROT_DB =
sig
  (* What is known of one protocol. *)
  type entry

  (* The protocol's main name, such as "tcp". *)
  val name : entry -> string
  (* The protocol's other names. *)
  val aliases : entry -> string list
  (* The protocol's number. *)
  val protocol : entry -> int
  (* Looks a protocol up by its name. *)
  val getByName : string -> entry option
  (* Looks a protocol up by its number. *)
  val getByNumber : int -> entry option
end
