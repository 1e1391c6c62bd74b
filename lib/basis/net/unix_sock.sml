structure UnixSock : UNIX_SOCK =
struct
  datatype unix = Local
  type 'sock_type sock = (unix, 'sock_type) Socket.sock
  type 'mode stream_sock = 'mode Socket.stream sock
  type dgram_sock = Socket.dgram sock
  type sock_addr = unix Socket.sock_addr

  val unixAF = NetTypes.unixAF

  (* An address is a header and then the path. A name that starts with NUL is not a file's,
     and has no terminator. The system refuses a path that is too long when it is used. *)
  fun isFileName path = path <> "" andalso String.sub (path, 0) <> #"\000"

  fun headerSize () : int = Numeric.convert (Syscall.constant "offsetof(sockaddr_un, sun_path)")

  fun toAddr path =
    let
      val header = Prim.arrayNew (Numeric.convert (headerSize ()))
    in
      (_import "simile_unix_address_header" : char array -> unit;) header;
      NetTypes.SockAddr (Prim.freeze header
                         ^ (if isFileName path then CString.fromString path else path))
    end

  fun fromAddr (NetTypes.SockAddr address) =
    let
      val path =
        if size address > headerSize () then String.extract (address, headerSize (), NONE) else ""
    in
      if isFileName path then hd (String.fields (fn c => c = #"\000") path) else path
    end

  structure Strm =
  struct
    fun socket () = GenericSock.socket (unixAF, Socket.SOCK.stream)
    fun socketPair () = GenericSock.socketPair (unixAF, Socket.SOCK.stream)
  end

  structure DGrm =
  struct
    fun socket () = GenericSock.socket (unixAF, Socket.SOCK.dgram)
    fun socketPair () = GenericSock.socketPair (unixAF, Socket.SOCK.dgram)
  end
end
