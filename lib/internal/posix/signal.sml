structure PosixSignal =
struct
  datatype signal = Signal of int32

  fun toWord (Signal s) : word64 = Numeric.resize s
  fun fromWord (w : word64) = Signal (Numeric.resize w)
  fun named name = Signal (Syscall.constant name)

  val abrt = named "SIGABRT"
  val alrm = named "SIGALRM"
  val bus = named "SIGBUS"
  val fpe = named "SIGFPE"
  val hup = named "SIGHUP"
  val ill = named "SIGILL"
  val int = named "SIGINT"
  val kill = named "SIGKILL"
  val pipe = named "SIGPIPE"
  val quit = named "SIGQUIT"
  val segv = named "SIGSEGV"
  val term = named "SIGTERM"
  val usr1 = named "SIGUSR1"
  val usr2 = named "SIGUSR2"
  val chld = named "SIGCHLD"
  val cont = named "SIGCONT"
  val stop = named "SIGSTOP"
  val tstp = named "SIGTSTP"
  val ttin = named "SIGTTIN"
  val ttou = named "SIGTTOU"
end
