(* Internet sockets, for IPv4. *)
signature INET_SOCK =
sig
  (* Marks the types of Internet sockets and addresses. *)
  type inet
  (* A socket of this family. *)
  type 'sock_type sock = (inet, 'sock_type) Socket.sock
  (* A socket of this family that carries a stream of bytes. *)
  type 'mode stream_sock = 'mode Socket.stream sock
  (* A socket of this family that carries separate messages. *)
  type dgram_sock = Socket.dgram sock
  (* A host's address together with a port. *)
  type sock_addr = inet Socket.sock_addr

  (* The address family of IPv4. *)
  val inetAF : Socket.AF.addr_family
  (* The address of this port on this host. *)
  val toAddr : NetHostDB.in_addr * int -> sock_addr
  (* The host and the port of an address. *)
  val fromAddr : sock_addr -> NetHostDB.in_addr * int
  (* The address of this port on every interface of this machine. *)
  val any : int -> sock_addr

  (* Sockets for datagrams. *)
  structure UDP :
    sig
      (* Opens a UDP socket. *)
      val socket : unit -> dgram_sock
      (* Opens a datagram socket with the protocol of this number. *)
      val socket' : int -> dgram_sock
    end

  (* Sockets for connections. *)
  structure TCP :
    sig
      (* Opens a TCP socket. *)
      val socket : unit -> 'mode stream_sock
      (* Opens a stream socket with the protocol of this number. *)
      val socket' : int -> 'mode stream_sock
      (* Whether small writes are sent at once, and not gathered first. *)
      val getNODELAY : 'mode stream_sock -> bool
      (* Chooses whether small writes are sent at once. *)
      val setNODELAY : 'mode stream_sock * bool -> unit
    end
end
