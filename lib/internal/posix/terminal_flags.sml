(* The settings of a terminal. *)
structure TerminalFlags =
struct
  structure V =
  struct
    fun index name : int = Numeric.convert (Syscall.constant name)

    val eof = index "VEOF"
    val eol = index "VEOL"
    val erase = index "VERASE"
    val intr = index "VINTR"
    val kill = index "VKILL"
    val min = index "VMIN"
    val quit = index "VQUIT"
    val susp = index "VSUSP"
    val time = index "VTIME"
    val start = index "VSTART"
    val stop = index "VSTOP"
    val nccs = index "NCCS"

    datatype cc = Characters of string

    fun update (Characters s, changes) =
      let
        val a = Build.arrayFromList (explode s)
      in
        app (fn (i, c) => Array.update (a, i, c)) changes;
        Characters (Prim.freeze a)
      end

    fun cc changes = update (Characters (Vector.tabulate (nccs, fn _ => #"\000")), changes)
    fun sub (Characters s, i) = Vector.sub (s, i)
  end

  structure I =
  struct
    structure Flags = BitFlags (val mask : word32 = 0wxFFFFFFFF)
    open Flags

    val brkint = named "BRKINT"
    val icrnl = named "ICRNL"
    val ignbrk = named "IGNBRK"
    val igncr = named "IGNCR"
    val ignpar = named "IGNPAR"
    val inlcr = named "INLCR"
    val inpck = named "INPCK"
    val istrip = named "ISTRIP"
    val ixoff = named "IXOFF"
    val ixon = named "IXON"
    val parmrk = named "PARMRK"
  end

  structure O =
  struct
    structure Flags = BitFlags (val mask : word32 = 0wxFFFFFFFF)
    open Flags

    val opost = named "OPOST"
  end

  structure C =
  struct
    structure Flags = BitFlags (val mask : word32 = 0wxFFFFFFFF)
    open Flags

    val clocal = named "CLOCAL"
    val cread = named "CREAD"
    val cs5 = named "CS5"
    val cs6 = named "CS6"
    val cs7 = named "CS7"
    val cs8 = named "CS8"
    val csize = named "CSIZE"
    val cstopb = named "CSTOPB"
    val hupcl = named "HUPCL"
    val parenb = named "PARENB"
    val parodd = named "PARODD"
  end

  structure L =
  struct
    structure Flags = BitFlags (val mask : word32 = 0wxFFFFFFFF)
    open Flags

    val echo = named "ECHO"
    val echoe = named "ECHOE"
    val echok = named "ECHOK"
    val echonl = named "ECHONL"
    val icanon = named "ICANON"
    val iexten = named "IEXTEN"
    val isig = named "ISIG"
    val noflsh = named "NOFLSH"
    val tostop = named "TOSTOP"
  end

  datatype speed = Speed of word32

  fun speedToWord (Speed s) : word64 = Numeric.resize s
  fun wordToSpeed (w : word64) = Speed (Numeric.resize w)
  fun compareSpeed (a, b) = Native.compare (speedToWord a, speedToWord b)
  fun speed name = Speed (Numeric.resize (Syscall.constant name))

  val b0 = speed "B0"
  val b50 = speed "B50"
  val b75 = speed "B75"
  val b110 = speed "B110"
  val b134 = speed "B134"
  val b150 = speed "B150"
  val b200 = speed "B200"
  val b300 = speed "B300"
  val b600 = speed "B600"
  val b1200 = speed "B1200"
  val b1800 = speed "B1800"
  val b2400 = speed "B2400"
  val b4800 = speed "B4800"
  val b9600 = speed "B9600"
  val b19200 = speed "B19200"
  val b38400 = speed "B38400"
end
