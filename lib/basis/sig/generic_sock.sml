(* Sockets of any address family and type. *)
signature GENERIC_SOCK =
sig
  (* Opens a socket of this family and type, with the default protocol. *)
  val socket : Socket.AF.addr_family * Socket.SOCK.sock_type -> ('af, 'sock_type) Socket.sock
  (* Opens two sockets that are connected to each other. *)
  val socketPair :
    Socket.AF.addr_family * Socket.SOCK.sock_type
    -> ('af, 'sock_type) Socket.sock * ('af, 'sock_type) Socket.sock
  (* Like `socket`, with the protocol of this number. *)
  val socket' : Socket.AF.addr_family * Socket.SOCK.sock_type * int -> ('af, 'sock_type) Socket.sock
  (* Like `socketPair`, with the protocol of this number. *)
  val socketPair' :
    Socket.AF.addr_family * Socket.SOCK.sock_type * int
    -> ('af, 'sock_type) Socket.sock * ('af, 'sock_type) Socket.sock
end
