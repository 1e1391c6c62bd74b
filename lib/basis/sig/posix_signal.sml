(* The signals, named as in C without the `SIG`. *)
signature POSIX_SIGNAL =
sig
  (* A signal that can be sent to a process. *)
  eqtype signal

  (* A signal's number. *)
  val toWord : signal -> word64
  (* The signal with this number. *)
  val fromWord : word64 -> signal
  (* The process has given up, as by C's `abort`. *)
  val abrt : signal
  (* An alarm's time has come. *)
  val alrm : signal
  (* The process touched memory that has nothing behind it. *)
  val bus : signal
  (* An arithmetic instruction failed. *)
  val fpe : signal
  (* The terminal has gone away. *)
  val hup : signal
  (* The processor met an instruction that it does not know. *)
  val ill : signal
  (* The user pressed Ctrl-C. *)
  val int : signal
  (* Ends the process. It cannot be handled or ignored. *)
  val kill : signal
  (* The process wrote to a pipe that nothing reads. *)
  val pipe : signal
  (* The user pressed the quit key, usually Ctrl and backslash. *)
  val quit : signal
  (* The process touched memory that is not its own. *)
  val segv : signal
  (* Asks the process to end. *)
  val term : signal
  (* The first signal whose meaning is left to programs. *)
  val usr1 : signal
  (* The second signal whose meaning is left to programs. *)
  val usr2 : signal
  (* A child has ended or stopped. *)
  val chld : signal
  (* Lets a stopped process go on. *)
  val cont : signal
  (* Stops the process. It cannot be handled or ignored. *)
  val stop : signal
  (* The user pressed Ctrl-Z. *)
  val tstp : signal
  (* A process in the background tried to read from its terminal. *)
  val ttin : signal
  (* A process in the background tried to write to its terminal. *)
  val ttou : signal
end
