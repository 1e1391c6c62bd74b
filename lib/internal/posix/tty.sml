structure PosixTTY =
struct
  open TerminalFlags

  datatype pid = datatype PosixProcess.pid
  datatype file_desc = datatype Descriptor.file_desc

  datatype termios =
    Termios of {iflag : I.flags,
                oflag : O.flags,
                cflag : C.flags,
                lflag : L.flags,
                cc : V.cc,
                ispeed : speed,
                ospeed : speed}

  val termios = Termios
  fun fieldsOf (Termios fields) = fields
  fun getiflag t = #iflag (fieldsOf t)
  fun getoflag t = #oflag (fieldsOf t)
  fun getcflag t = #cflag (fieldsOf t)
  fun getlflag t = #lflag (fieldsOf t)
  fun getcc t = #cc (fieldsOf t)

  structure CF =
  struct
    fun withSpeeds (Termios {iflag, oflag, cflag, lflag, cc, ...}, ispeed, ospeed) =
      Termios {iflag = iflag,
               oflag = oflag,
               cflag = cflag,
               lflag = lflag,
               cc = cc,
               ispeed = ispeed,
               ospeed = ospeed}

    fun getispeed t = #ispeed (fieldsOf t)
    fun getospeed t = #ospeed (fieldsOf t)
    fun setispeed (t, speed) = withSpeeds (t, speed, getospeed t)
    fun setospeed (t, speed) = withSpeeds (t, getispeed t, speed)
  end

  structure TC =
  struct
    datatype set_action = When of int32
    val sanow = When (Syscall.constant "TCSANOW")
    val sadrain = When (Syscall.constant "TCSADRAIN")
    val saflush = When (Syscall.constant "TCSAFLUSH")

    datatype flow_action = Flow of int32
    val ooff = Flow (Syscall.constant "TCOOFF")
    val oon = Flow (Syscall.constant "TCOON")
    val ioff = Flow (Syscall.constant "TCIOFF")
    val ion = Flow (Syscall.constant "TCION")

    datatype queue_sel = Queue of int32
    val iflush = Queue (Syscall.constant "TCIFLUSH")
    val oflush = Queue (Syscall.constant "TCOFLUSH")
    val ioflush = Queue (Syscall.constant "TCIOFLUSH")

    fun getattr (FD fd) =
      let
        val cc = Prim.arrayNew (Prim.fromInt V.nccs)
        fun call a () =
          (_import "simile_get_terminal" : int32 * int64 array * char array -> int32;) (fd, a, cc)
        val a = Native.fields (6, Syscall.unit o call)
        fun field i : word32 = Native.field (a, i)
      in
        Termios {iflag = I.fromC (field 0),
                 oflag = O.fromC (field 1),
                 cflag = C.fromC (field 2),
                 lflag = L.fromC (field 3),
                 cc = V.Characters (Prim.freeze cc),
                 ispeed = Speed (field 4),
                 ospeed = Speed (field 5)}
      end

    fun setattr (FD fd, When action, Termios t) =
      let
        val V.Characters cc = #cc t
        val fields =
          Build.fromList [I.toWord (#iflag t),
                          O.toWord (#oflag t),
                          C.toWord (#cflag t),
                          L.toWord (#lflag t),
                          speedToWord (#ispeed t),
                          speedToWord (#ospeed t)]
      in
        Syscall.unit (fn () =>
          (_import "simile_set_terminal" : int32 * int32 * word64 vector * string -> int32;)
            (fd, action, fields, cc))
      end

    fun sendbreak (FD fd, duration : int) =
      Syscall.unit (fn () =>
        (_import "tcsendbreak" : int32 * int32 -> int32;) (fd, Numeric.convert duration))
    fun drain (FD fd) = Syscall.unit (fn () => (_import "tcdrain" : int32 -> int32;) fd)
    fun flush (FD fd, Queue queue) =
      Syscall.unit (fn () => (_import "tcflush" : int32 * int32 -> int32;) (fd, queue))
    fun flow (FD fd, Flow action) =
      Syscall.unit (fn () => (_import "tcflow" : int32 * int32 -> int32;) (fd, action))
    fun getpgrp (FD fd) = Pid (Syscall.int32 (fn () => (_import "tcgetpgrp" : int32 -> int32;) fd))
    fun setpgrp (FD fd, Pid group) =
      Syscall.unit (fn () => (_import "tcsetpgrp" : int32 * int32 -> int32;) (fd, group))
  end
end
