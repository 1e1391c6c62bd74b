(* The representations that the socket structures share. *)
structure NetTypes =
struct
  datatype addr_family = Family of int32
  datatype sock_type = Style of int32

  (* In host byte order. *)
  datatype in_addr = InAddr of word32

  (* The bytes of a C sockaddr. *)
  datatype 'af sock_addr = SockAddr of string

  (* The descriptor is -1 once the socket is closed, so that a reused number is never touched. *)
  datatype sock_desc = SockDesc of int32 ref
  datatype ('af, 'sock_type) sock = Sock of sock_desc

  fun newSock fd = Sock (SockDesc (ref fd))
  fun descriptor (Sock (SockDesc fd)) = !fd

  val inetAF = Family (Syscall.constant "AF_INET")
  val unixAF = Family (Syscall.constant "AF_UNIX")

  (* Gives `call` room for an address and its length, and returns what it stored as well. *)
  fun receiveAddress (call : char array * word32 ref -> 'a) =
    let
      val room = Syscall.constant "sizeof(sockaddr_storage)"
      val (bytes, length) = (Prim.arrayNew (Numeric.convert room), ref (Numeric.convert room))
      val result = call (bytes, length)
    in
      (result, SockAddr (Descriptor.filled (bytes, Numeric.convert (!length))))
    end
end
