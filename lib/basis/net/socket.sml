structure Socket : SOCKET =
struct
  open NetTypes SocketTransfer

  datatype dgram = Datagram
  datatype 'mode stream = Stream
  datatype passive = Passive
  datatype active = Active

  fun table (prefix, make, names) =
    map (fn name => (name, make (Syscall.constant (prefix ^ name)))) names
  fun nameIn (entries, value) =
    case List.find (fn (_, x) => x = value) entries of
      SOME (name, _) => name
    | NONE => "<UNKNOWN>"
  fun valueIn (entries, name : string) = Option.map #2 (List.find (fn (x, _) => x = name) entries)

  structure AF =
  struct
    type addr_family = addr_family

    fun list () = table ("AF_", Family, ["UNIX", "INET", "INET6", "UNSPEC"])
    fun toString family = nameIn (list (), family)
    fun fromString name = valueIn (list (), name)
  end

  structure SOCK =
  struct
    type sock_type = sock_type

    val stream = Style (Syscall.constant "SOCK_STREAM")
    val dgram = Style (Syscall.constant "SOCK_DGRAM")
    fun list () = table ("SOCK_", Style, ["STREAM", "DGRAM"])
    fun toString style = nameIn (list (), style)
    fun fromString name = valueIn (list (), name)
  end

  structure Ctl = SocketOptions

  fun sameAddr (SockAddr a, SockAddr b) = a = b
  fun familyOfAddr (SockAddr address) =
    Family ((_import "simile_address_family" : string * int64 -> int32;)
              (address, Prim.length address))

  fun bind (sock, SockAddr address) =
    Syscall.unit (fn () =>
      (_import "bind" : int32 * string * word32 -> int32;)
        (descriptor sock, address, Numeric.convert (Prim.length address)))

  fun listen (sock, backlog : int) =
    let
      val backlog = Numeric.convert backlog handle Overflow => Syscall.constant "SOMAXCONN"
    in
      Syscall.unit (fn () =>
        (_import "listen" : int32 * int32 -> int32;) (descriptor sock, backlog))
    end

  fun acceptWith (run, mayBlock) sock =
    receiveAddress (fn (bytes, length) =>
      run (fn () =>
        (_import "simile_accept" : int32 * char array * word32 ref * bool -> int64;)
          (descriptor sock, bytes, length, mayBlock)))

  fun connection (fd : int64, address) = (newSock (Numeric.convert fd), address)

  fun accept sock = connection (acceptWith (Syscall.int64, true) sock)
  fun acceptNB sock =
    case acceptWith (Syscall.nonBlocking, false) sock of
      (SOME fd, address) => SOME (connection (fd, address))
    | (NONE, _) => NONE

  fun startConnection ((sock, SockAddr address), mayBlock) () =
    (_import "simile_connect" : int32 * string * int64 * bool -> int64;)
      (descriptor sock, address, Prim.length address, mayBlock)

  fun connect ends = ignore (Syscall.int64 (startConnection (ends, true)))
  fun connectNB ends =
    Syscall.attempt
      (~1,
       startConnection (ends, false),
       fn _ => true,
       fn error => if error = Syscall.error "inprogress" then false else Syscall.fail error)

  fun close (Sock (SockDesc fd)) = Descriptor.close (!fd before fd := ~1)

  datatype shutdown_mode = NO_RECVS | NO_SENDS | NO_RECVS_OR_SENDS

  fun shutdown (sock, mode) =
    let
      val how =
        Syscall.constant (case mode of
                            NO_RECVS => "SHUT_RD"
                          | NO_SENDS => "SHUT_WR"
                          | NO_RECVS_OR_SENDS => "SHUT_RDWR")
    in
      Syscall.unit (fn () => (_import "shutdown" : int32 * int32 -> int32;) (descriptor sock, how))
    end

  fun sockDesc (Sock desc) = desc
  fun sameDesc (SockDesc a, SockDesc b) = a = b
  fun ioDesc sock = Descriptor.IODesc (descriptor sock)

  fun select {rds, wrs, exs, timeout} =
    let
      fun ask event = map (fn SockDesc fd => (!fd, event))
      val requests = ask Poll.input rds @ ask Poll.output wrs @ ask Poll.priority exs
      val results =
        if Time.< (getOpt (timeout, Time.zeroTime), Time.zeroTime) then Syscall.fail Syscall.invalid
        else Poll.wait (requests, timeout)
      fun ready (descs, skipped) =
        ListPair.foldr
          (fn (desc, events, rest) => if events = 0 then rest else desc :: rest)
          []
          (descs, List.drop (results, skipped))
    in
      {rds = ready (rds, 0),
       wrs = ready (wrs, length rds),
       exs = ready (exs, length rds + length wrs)}
    end
end
