(* Looking up network services and their ports. *)
signature NET_SERV_DB =
sig
  (* What is known of one service. *)
  type entry

  (* The service's main name, such as "http". *)
  val name : entry -> string
  (* The service's other names. *)
  val aliases : entry -> string list
  (* The port on which the service listens. *)
  val port : entry -> int
  (* The name of the protocol that the service uses. *)
  val protocol : entry -> string
  (* Looks a service up by its name, and by its protocol if one is given. *)
  val getByName : string * string option -> entry option
  (* Looks a service up by its port, and by its protocol if one is given. *)
  val getByPort : int * string option -> entry option
end
