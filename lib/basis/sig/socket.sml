(* Connecting, sending and receiving, for sockets of every family. *)
signature SOCKET =
sig
  (* A socket. Its type says which address family it has, and how it carries data. *)
  type ('af, 'sock_type) sock
  (* An address in one family. *)
  type 'af sock_addr
  (* Marks a socket that carries separate messages. *)
  type dgram
  (* Marks a socket that carries a stream of bytes, and is `passive` or `active`. *)
  type 'mode stream
  (* Marks a stream socket that listens for connections. *)
  type passive
  (* Marks a stream socket that is one end of a connection. *)
  type active

  (* The address families. *)
  structure AF :
    sig
      (* A kind of address, such as the Internet's. *)
      type addr_family = NetHostDB.addr_family
      (* Every family that is known, with its name. *)
      val list : unit -> (string * addr_family) list
      (* A family's name, such as "INET". *)
      val toString : addr_family -> string
      (* The family with this name, if there is one. *)
      val fromString : string -> addr_family option
    end

  (* The ways in which a socket can carry data. *)
  structure SOCK :
    sig
      (* A way to carry data. *)
      eqtype sock_type
      (* As a reliable stream of bytes. *)
      val stream : sock_type
      (* As separate messages, which may be lost. *)
      val dgram : sock_type
      (* Every type of socket that is known, with its name. *)
      val list : unit -> (string * sock_type) list
      (* A type's name, such as "STREAM". *)
      val toString : sock_type -> string
      (* The type with this name, if there is one. *)
      val fromString : string -> sock_type option
    end

  (* The options and the state of a socket. *)
  structure Ctl :
    sig
      (* Whether the system records the socket's activity. *)
      val getDEBUG : ('af, 'sock_type) sock -> bool
      (* Chooses whether the system records the socket's activity. *)
      val setDEBUG : ('af, 'sock_type) sock * bool -> unit
      (* Whether it may bind an address that was in use a moment ago. *)
      val getREUSEADDR : ('af, 'sock_type) sock -> bool
      (* Chooses whether it may bind an address that was in use a moment ago. *)
      val setREUSEADDR : ('af, 'sock_type) sock * bool -> unit
      (* Whether an idle connection is tested from time to time. *)
      val getKEEPALIVE : ('af, 'sock_type) sock -> bool
      (* Chooses whether an idle connection is tested from time to time. *)
      val setKEEPALIVE : ('af, 'sock_type) sock * bool -> unit
      (* Whether it sends only to hosts that need no router. *)
      val getDONTROUTE : ('af, 'sock_type) sock -> bool
      (* Chooses whether it sends only to hosts that need no router. *)
      val setDONTROUTE : ('af, 'sock_type) sock * bool -> unit
      (* How long `close` waits for unsent data, or `NONE` if it does not wait. *)
      val getLINGER : ('af, 'sock_type) sock -> Time.time option
      (* Sets how long `close` waits for unsent data. With `NONE` it does not wait. *)
      val setLINGER : ('af, 'sock_type) sock * Time.time option -> unit
      (* Whether it may send to a whole network at once. *)
      val getBROADCAST : ('af, 'sock_type) sock -> bool
      (* Chooses whether it may send to a whole network at once. *)
      val setBROADCAST : ('af, 'sock_type) sock * bool -> unit
      (* Whether urgent data arrives among the ordinary data. *)
      val getOOBINLINE : ('af, 'sock_type) sock -> bool
      (* Chooses whether urgent data arrives among the ordinary data. *)
      val setOOBINLINE : ('af, 'sock_type) sock * bool -> unit
      (* The size in bytes of the buffer for sending. *)
      val getSNDBUF : ('af, 'sock_type) sock -> int
      (* Asks for this many bytes of buffer for sending. *)
      val setSNDBUF : ('af, 'sock_type) sock * int -> unit
      (* The size in bytes of the buffer for receiving. *)
      val getRCVBUF : ('af, 'sock_type) sock -> int
      (* Asks for this many bytes of buffer for receiving. *)
      val setRCVBUF : ('af, 'sock_type) sock * int -> unit
      (* How the socket carries data. *)
      val getTYPE : ('af, 'sock_type) sock -> SOCK.sock_type
      (* Whether an error is pending. Asking clears it. *)
      val getERROR : ('af, 'sock_type) sock -> bool
      (* The address of the other end. *)
      val getPeerName : ('af, 'sock_type) sock -> 'af sock_addr
      (* The address of this end. *)
      val getSockName : ('af, 'sock_type) sock -> 'af sock_addr
      (* How many bytes can be received without waiting. *)
      val getNREAD : ('af, 'sock_type) sock -> int
      (* Whether reading has reached the place of the urgent data. *)
      val getATMARK : ('af, active stream) sock -> bool
    end

  (* Whether two addresses are equal. *)
  val sameAddr : 'af sock_addr * 'af sock_addr -> bool
  (* The family that an address belongs to. *)
  val familyOfAddr : 'af sock_addr -> AF.addr_family
  (* Gives the socket its own address. *)
  val bind : ('af, 'sock_type) sock * 'af sock_addr -> unit
  (* Starts to take connections, of which this many may queue. *)
  val listen : ('af, passive stream) sock * int -> unit
  (* Waits for a connection, and gives a socket for it and the caller's address. *)
  val accept : ('af, passive stream) sock -> ('af, active stream) sock * 'af sock_addr
  (* Like `accept`, but gives `NONE` where that would wait. *)
  val acceptNB : ('af, passive stream) sock -> (('af, active stream) sock * 'af sock_addr) option
  (* Connects to an address, and waits until that is done. *)
  val connect : ('af, 'sock_type) sock * 'af sock_addr -> unit
  (* Starts to connect, and tells whether that was done at once. *)
  val connectNB : ('af, 'sock_type) sock * 'af sock_addr -> bool
  (* Releases the socket. *)
  val close : ('af, 'sock_type) sock -> unit

  (* Which directions of a connection to end. *)
  datatype shutdown_mode = NO_RECVS | NO_SENDS | NO_RECVS_OR_SENDS

  (* Ends receiving, sending or both, and leaves the socket open. *)
  val shutdown : ('af, 'mode stream) sock * shutdown_mode -> unit

  (* A socket of any type, as `select` takes it. *)
  type sock_desc

  (* The socket in the form that `select` takes. *)
  val sockDesc : ('af, 'sock_type) sock -> sock_desc
  (* Whether both stand for the same socket. *)
  val sameDesc : sock_desc * sock_desc -> bool
  (* Waits until some sockets can be read, can be written or have urgent data, and lists them. *)
  val select :
    {rds : sock_desc list, wrs : sock_desc list, exs : sock_desc list, timeout : Time.time option}
    -> {rds : sock_desc list, wrs : sock_desc list, exs : sock_desc list}
  (* The socket in the form that `OS.IO.poll` takes. *)
  val ioDesc : ('af, 'sock_type) sock -> Descriptor.iodesc

  (* The options for sending: to use no router, and to mark the data as urgent. *)
  type out_flags = {don't_route : bool, oob : bool}
  (* The options for receiving: to leave the data unread, and to take urgent data. *)
  type in_flags = {peek : bool, oob : bool}

  (* Sends from a slice of a vector, and tells how many bytes went. *)
  val sendVec : ('af, active stream) sock * word8 VectorSlice.slice -> int
  (* Sends from a slice of an array, and tells how many bytes went. *)
  val sendArr : ('af, active stream) sock * word8 ArraySlice.slice -> int
  (* Like `sendVec`, with options. *)
  val sendVec' : ('af, active stream) sock * word8 VectorSlice.slice * out_flags -> int
  (* Like `sendArr`, with options. *)
  val sendArr' : ('af, active stream) sock * word8 ArraySlice.slice * out_flags -> int
  (* Like `sendVec`, but gives `NONE` where that would wait. *)
  val sendVecNB : ('af, active stream) sock * word8 VectorSlice.slice -> int option
  (* Like `sendVecNB`, with options. *)
  val sendVecNB' : ('af, active stream) sock * word8 VectorSlice.slice * out_flags -> int option
  (* Like `sendArr`, but gives `NONE` where that would wait. *)
  val sendArrNB : ('af, active stream) sock * word8 ArraySlice.slice -> int option
  (* Like `sendArrNB`, with options. *)
  val sendArrNB' : ('af, active stream) sock * word8 ArraySlice.slice * out_flags -> int option
  (* Receives at most this many bytes. The result is empty once the other end has closed. *)
  val recvVec : ('af, active stream) sock * int -> word8 vector
  (* Like `recvVec`, with options. *)
  val recvVec' : ('af, active stream) sock * int * in_flags -> word8 vector
  (* Receives into the slice, and tells how many bytes came. *)
  val recvArr : ('af, active stream) sock * word8 ArraySlice.slice -> int
  (* Like `recvArr`, with options. *)
  val recvArr' : ('af, active stream) sock * word8 ArraySlice.slice * in_flags -> int
  (* Like `recvVec`, but gives `NONE` where that would wait. *)
  val recvVecNB : ('af, active stream) sock * int -> word8 vector option
  (* Like `recvVecNB`, with options. *)
  val recvVecNB' : ('af, active stream) sock * int * in_flags -> word8 vector option
  (* Like `recvArr`, but gives `NONE` where that would wait. *)
  val recvArrNB : ('af, active stream) sock * word8 ArraySlice.slice -> int option
  (* Like `recvArrNB`, with options. *)
  val recvArrNB' : ('af, active stream) sock * word8 ArraySlice.slice * in_flags -> int option
  (* Sends a slice of a vector to an address, as one message. *)
  val sendVecTo : ('af, dgram) sock * 'af sock_addr * word8 VectorSlice.slice -> unit
  (* Sends a slice of an array to an address, as one message. *)
  val sendArrTo : ('af, dgram) sock * 'af sock_addr * word8 ArraySlice.slice -> unit
  (* Like `sendVecTo`, with options. *)
  val sendVecTo' : ('af, dgram) sock * 'af sock_addr * word8 VectorSlice.slice * out_flags -> unit
  (* Like `sendArrTo`, with options. *)
  val sendArrTo' : ('af, dgram) sock * 'af sock_addr * word8 ArraySlice.slice * out_flags -> unit
  (* Like `sendVecTo`, but gives `false` where that would wait. *)
  val sendVecToNB : ('af, dgram) sock * 'af sock_addr * word8 VectorSlice.slice -> bool
  (* Like `sendVecToNB`, with options. *)
  val sendVecToNB' : ('af, dgram) sock * 'af sock_addr * word8 VectorSlice.slice * out_flags -> bool
  (* Like `sendArrTo`, but gives `false` where that would wait. *)
  val sendArrToNB : ('af, dgram) sock * 'af sock_addr * word8 ArraySlice.slice -> bool
  (* Like `sendArrToNB`, with options. *)
  val sendArrToNB' : ('af, dgram) sock * 'af sock_addr * word8 ArraySlice.slice * out_flags -> bool
  (* Receives one message of at most this many bytes, with its sender's address. *)
  val recvVecFrom : ('af, dgram) sock * int -> word8 vector * 'af sock_addr
  (* Like `recvVecFrom`, with options. *)
  val recvVecFrom' : ('af, dgram) sock * int * in_flags -> word8 vector * 'af sock_addr
  (* Receives one message into the slice, and gives its size and its sender's address. *)
  val recvArrFrom : ('af, dgram) sock * word8 ArraySlice.slice -> int * 'af sock_addr
  (* Like `recvArrFrom`, with options. *)
  val recvArrFrom' : ('af, dgram) sock * word8 ArraySlice.slice * in_flags -> int * 'af sock_addr
  (* Like `recvVecFrom`, but gives `NONE` where that would wait. *)
  val recvVecFromNB : ('af, dgram) sock * int -> (word8 vector * 'af sock_addr) option
  (* Like `recvVecFromNB`, with options. *)
  val recvVecFromNB' : ('af, dgram) sock * int * in_flags -> (word8 vector * 'af sock_addr) option
  (* Like `recvArrFrom`, but gives `NONE` where that would wait. *)
  val recvArrFromNB : ('af, dgram) sock * word8 ArraySlice.slice -> (int * 'af sock_addr) option
  (* Like `recvArrFromNB`, with options. *)
  val recvArrFromNB' :
    ('af, dgram) sock * word8 ArraySlice.slice * in_flags -> (int * 'af sock_addr) option
end
