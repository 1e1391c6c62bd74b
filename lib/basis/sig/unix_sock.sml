(* Sockets between the processes of one machine. *)
signature UNIX_SOCK =
sig
  (* Marks the types of Unix-domain sockets and addresses. *)
  type unix
  (* A socket of this family. *)
  type 'sock_type sock = (unix, 'sock_type) Socket.sock
  (* A socket of this family that carries a stream of bytes. *)
  type 'mode stream_sock = 'mode Socket.stream sock
  (* A socket of this family that carries separate messages. *)
  type dgram_sock = Socket.dgram sock
  (* An address, which is a path in the file system. *)
  type sock_addr = unix Socket.sock_addr

  (* The address family of Unix-domain sockets. *)
  val unixAF : Socket.AF.addr_family
  (* The address that this path names. *)
  val toAddr : string -> sock_addr
  (* The path of an address. *)
  val fromAddr : sock_addr -> string

  (* Sockets for streams of bytes. *)
  structure Strm :
    sig
      (* Opens a socket that is not yet bound or connected. *)
      val socket : unit -> 'mode stream_sock
      (* Opens two sockets that are connected to each other. *)
      val socketPair : unit -> 'mode stream_sock * 'mode stream_sock
    end

  (* Sockets for separate messages. *)
  structure DGrm :
    sig
      (* Opens a socket that is not yet bound or connected. *)
      val socket : unit -> dgram_sock
      (* Opens two sockets that are connected to each other. *)
      val socketPair : unit -> dgram_sock * dgram_sock
    end
end
