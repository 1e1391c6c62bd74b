(* Looking up the names and addresses of hosts. *)
signature NET_HOST_DB =
sig
  (* An IPv4 address. *)
  eqtype in_addr
  (* A kind of address, such as the Internet's. *)
  eqtype addr_family
  (* What is known of one host. *)
  type entry

  (* The host's main name. *)
  val name : entry -> string
  (* The host's other names. *)
  val aliases : entry -> string list
  (* The family of the host's addresses. *)
  val addrType : entry -> addr_family
  (* The first of the host's addresses. *)
  val addr : entry -> in_addr
  (* All of the host's addresses. *)
  val addrs : entry -> in_addr list
  (* Looks a host up by its name. *)
  val getByName : string -> entry option
  (* Looks a host up by its address. *)
  val getByAddr : in_addr -> entry option
  (* The name of this machine. *)
  val getHostName : unit -> string
  (* Writes an address as four numbers with dots between them. *)
  val toString : in_addr -> string
  (* Reads an address in dotted form from a stream. *)
  val scan : (char, 'a) StringCvt.reader -> (in_addr, 'a) StringCvt.reader
  (* Reads an address in dotted form from the start of a string. *)
  val fromString : string -> in_addr option
end
