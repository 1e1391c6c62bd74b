(* Socket.Ctl. *)
structure SocketOptions =
struct
  local
    open NetTypes

    (* Every option is a C int, or a struct of them. *)
    fun getInts (level, name, count) sock =
      let
        val (level, name) = (Syscall.constant level, Syscall.constant name)
        val (a, size) = (Prim.arrayNew count, ref (Numeric.convert (4 * count)))
      in
        Syscall.unit (fn () =>
          (_import "getsockopt" : int32 * int32 * int32 * int32 array * word32 ref -> int32;)
            (descriptor sock, level, name, a, size));
        a
      end

    fun setInts (level, name) (sock, values) =
      let
        val (level, name, v) = (Syscall.constant level, Syscall.constant name, vector values)
      in
        Syscall.unit (fn () =>
          (_import "setsockopt" : int32 * int32 * int32 * int32 vector * word32 -> int32;)
            (descriptor sock, level, name, v, Numeric.convert (4 * Prim.length v)))
      end

    fun getInt (level, name) sock = Prim.arrayGet (getInts (level, name, 1) sock, 0)
    fun getSize name sock : int = Numeric.convert (getInt ("SOL_SOCKET", name) sock)
    fun setSize name (sock, n : int) = setInts ("SOL_SOCKET", name) (sock, [Numeric.convert n])

    fun addressOf (query : int32 * char array * word32 ref -> int32) sock =
      #2 (receiveAddress (fn (bytes, length) =>
            Syscall.unit (fn () => query (descriptor sock, bytes, length))))
  in
    fun getFlagAt option sock = getInt option sock <> 0
    fun setFlagAt option (sock, on) = setInts option (sock, [if on then 1 else 0])
    fun getFlag name = getFlagAt ("SOL_SOCKET", name)
    fun setFlag name = setFlagAt ("SOL_SOCKET", name)

    fun getDEBUG sock = getFlag "SO_DEBUG" sock
    fun setDEBUG setting = setFlag "SO_DEBUG" setting
    fun getREUSEADDR sock = getFlag "SO_REUSEADDR" sock
    fun setREUSEADDR setting = setFlag "SO_REUSEADDR" setting
    fun getKEEPALIVE sock = getFlag "SO_KEEPALIVE" sock
    fun setKEEPALIVE setting = setFlag "SO_KEEPALIVE" setting
    fun getDONTROUTE sock = getFlag "SO_DONTROUTE" sock
    fun setDONTROUTE setting = setFlag "SO_DONTROUTE" setting
    fun getBROADCAST sock = getFlag "SO_BROADCAST" sock
    fun setBROADCAST setting = setFlag "SO_BROADCAST" setting
    fun getOOBINLINE sock = getFlag "SO_OOBINLINE" sock
    fun setOOBINLINE setting = setFlag "SO_OOBINLINE" setting
    fun getSNDBUF sock = getSize "SO_SNDBUF" sock
    fun setSNDBUF setting = setSize "SO_SNDBUF" setting
    fun getRCVBUF sock = getSize "SO_RCVBUF" sock
    fun setRCVBUF setting = setSize "SO_RCVBUF" setting
    fun getERROR sock = getFlag "SO_ERROR" sock
    fun getTYPE sock = Style (getInt ("SOL_SOCKET", "SO_TYPE") sock)

    fun getLINGER sock =
      let
        val a = getInts ("SOL_SOCKET", "SO_LINGER", 2) sock
      in
        if Prim.arrayGet (a, 0) = 0 then NONE
        else SOME (Time.fromSeconds (Numeric.convert (Prim.arrayGet (a, 1))))
      end

    fun setLINGER (sock, linger) =
      let
        fun seconds t =
          if Time.< (t, Time.zeroTime) then raise Time.Time
          else Numeric.convert (Time.toSeconds t) handle Overflow => raise Time.Time
      in
        setInts
          ("SOL_SOCKET", "SO_LINGER")
          (sock,
           case linger of
             SOME t => [1, seconds t]
           | NONE => [0, 0])
      end

    fun getPeerName sock =
      addressOf (_import "getpeername" : int32 * char array * word32 ref -> int32;) sock
    fun getSockName sock =
      addressOf (_import "getsockname" : int32 * char array * word32 ref -> int32;) sock

    fun getNREAD sock : int =
      Numeric.convert
        (Syscall.int32 (fn () =>
           (_import "simile_bytes_waiting" : int32 -> int32;) (descriptor sock)))
    fun getATMARK sock =
      Syscall.int32 (fn () => (_import "sockatmark" : int32 -> int32;) (descriptor sock)) = 1
  end
end
