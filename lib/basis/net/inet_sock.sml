structure INetSock : INET_SOCK =
struct
  datatype inet = Internet
  type 'sock_type sock = (inet, 'sock_type) Socket.sock
  type 'mode stream_sock = 'mode Socket.stream sock
  type dgram_sock = Socket.dgram sock
  type sock_addr = inet Socket.sock_addr

  val inetAF = NetTypes.inetAF

  fun toAddr (NetTypes.InAddr host, port : int) =
    let
      val port = Numeric.convert port handle Overflow => Syscall.fail Syscall.invalid
      fun make (bytes, length) =
        (_import "simile_inet_address" : word32 * word16 * char array * word32 ref -> unit;)
          (host, port, bytes, length)
    in
      #2 (NetTypes.receiveAddress make)
    end

  fun any port = toAddr (NetTypes.InAddr 0w0, port)

  fun fromAddr (NetTypes.SockAddr address) =
    let
      val a =
        Native.fields (2, fn a =>
          (_import "simile_inet_address_parts" : string * int64 * int64 array -> unit;)
            (address, Prim.length address, a))
    in
      (NetTypes.InAddr (Native.field (a, 0)), Prim.toInt (Native.field (a, 1)))
    end

  structure UDP =
  struct
    fun socket' protocol = GenericSock.socket' (inetAF, Socket.SOCK.dgram, protocol)
    fun socket () = socket' 0
  end

  structure TCP =
  struct
    fun socket' protocol = GenericSock.socket' (inetAF, Socket.SOCK.stream, protocol)
    fun socket () = socket' 0

    val noDelay = ("IPPROTO_TCP", "TCP_NODELAY")
    fun getNODELAY sock = SocketOptions.getFlagAt noDelay sock
    fun setNODELAY setting = SocketOptions.setFlagAt noDelay setting
  end
end
