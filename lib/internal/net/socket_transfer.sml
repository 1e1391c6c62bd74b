(* Socket's sending and receiving. Each operation comes for vectors and arrays, with and without
   flags, and blocking or not. *)
structure SocketTransfer =
struct
  type out_flags = {don't_route : bool, oob : bool}
  type in_flags = {peek : bool, oob : bool}

  local
    open NetTypes

    val noOutFlags = {don't_route = false, oob = false}
    val noInFlags = {peek = false, oob = false}

    (* These give NONE only if they may not block. *)
    fun run (mayBlock, call) =
      if mayBlock then SOME (Syscall.int64 call) else Syscall.nonBlocking call

    fun send mayBlock (sock, SockAddr address, (bytes : 'seq, start, count), flags : out_flags) =
      Option.map Prim.toInt
        (run (mayBlock, fn () =>
           (_import "simile_send"
              : int32 * 'seq * int64 * int64 * bool * bool * bool * string * int64 -> int64;)
             (descriptor sock,
              bytes,
              start,
              count,
              #don't_route flags,
              #oob flags,
              mayBlock,
              address,
              Prim.length address)))

    fun receive mayBlock (sock, (a, start, count), {peek, oob}) =
      let
        fun call (address, length) =
          run (mayBlock, fn () =>
            (_import "simile_receive"
               : int32 * word8 array * int64 * int64 * bool * bool * bool * char array * word32 ref
                 -> int64;)
              (descriptor sock, a, start, count, peek, oob, mayBlock, address, length))
      in
        case receiveAddress call of
          (SOME n, sender) => SOME (n, sender)
        | (NONE, _) => NONE
      end

    val peer = SockAddr ""

    fun sendVector mayBlock (sock, address, slice, flags) =
      send mayBlock (sock, address, Extent.ofVectorSlice slice, flags)
    fun sendArray mayBlock (sock, address, slice, flags) =
      send mayBlock (sock, address, Extent.ofArraySlice slice, flags)

    (* A stream has no sender to name, so a request for no bytes has nothing to wait for. If the
       socket is closed, the call reports that. *)
    fun fromStream mayBlock (request as (sock, (_, _, count), _)) =
      if count = 0 andalso descriptor sock >= 0 then SOME (0, peer) else receive mayBlock request

    fun intoVector take (sock, n, flags) =
      let
        val a = Prim.arrayNew (Prim.index n)
      in
        Option.map
          (fn (count, sender) => (Descriptor.filled (a, count), sender))
          (take (sock, Extent.whole a, flags))
      end

    fun intoArray take (sock, slice, flags) =
      Option.map
        (fn (count, sender) => (Prim.toInt count, sender))
        (take (sock, Extent.ofArraySlice slice, flags))

    fun dropSender (SOME (received, _)) = SOME received
      | dropSender NONE = NONE
  in
    fun sendVec' (sock, slice, flags) = valOf (sendVector true (sock, peer, slice, flags))
    fun sendVecNB' (sock, slice, flags) = sendVector false (sock, peer, slice, flags)
    fun sendVecTo' message = ignore (sendVector true message)
    fun sendVecToNB' message = isSome (sendVector false message)
    fun sendVec (sock, slice) = sendVec' (sock, slice, noOutFlags)
    fun sendVecNB (sock, slice) = sendVecNB' (sock, slice, noOutFlags)
    fun sendVecTo (sock, address, slice) = sendVecTo' (sock, address, slice, noOutFlags)
    fun sendVecToNB (sock, address, slice) = sendVecToNB' (sock, address, slice, noOutFlags)

    fun recvVec' request = #1 (valOf (intoVector (fromStream true) request))
    fun recvVecNB' request = dropSender (intoVector (fromStream false) request)
    fun recvVecFrom' request = valOf (intoVector (receive true) request)
    fun recvVecFromNB' request = intoVector (receive false) request
    fun recvVec (sock, n) = recvVec' (sock, n, noInFlags)
    fun recvVecNB (sock, n) = recvVecNB' (sock, n, noInFlags)
    fun recvVecFrom (sock, n) = recvVecFrom' (sock, n, noInFlags)
    fun recvVecFromNB (sock, n) = recvVecFromNB' (sock, n, noInFlags)

    fun sendArr' (sock, slice, flags) = valOf (sendArray true (sock, peer, slice, flags))
    fun sendArrNB' (sock, slice, flags) = sendArray false (sock, peer, slice, flags)
    fun sendArrTo' message = ignore (sendArray true message)
    fun sendArrToNB' message = isSome (sendArray false message)
    fun sendArr (sock, slice) = sendArr' (sock, slice, noOutFlags)
    fun sendArrNB (sock, slice) = sendArrNB' (sock, slice, noOutFlags)
    fun sendArrTo (sock, address, slice) = sendArrTo' (sock, address, slice, noOutFlags)
    fun sendArrToNB (sock, address, slice) = sendArrToNB' (sock, address, slice, noOutFlags)

    fun recvArr' request = #1 (valOf (intoArray (fromStream true) request))
    fun recvArrNB' request = dropSender (intoArray (fromStream false) request)
    fun recvArrFrom' request = valOf (intoArray (receive true) request)
    fun recvArrFromNB' request = intoArray (receive false) request
    fun recvArr (sock, slice) = recvArr' (sock, slice, noInFlags)
    fun recvArrNB (sock, slice) = recvArrNB' (sock, slice, noInFlags)
    fun recvArrFrom (sock, slice) = recvArrFrom' (sock, slice, noInFlags)
    fun recvArrFromNB (sock, slice) = recvArrFromNB' (sock, slice, noInFlags)
  end
end
