(* A deadline ends a `print` that waits on a full pipe. *)
val {infd, outfd} = Posix.IO.pipe ()
val console = Posix.IO.dup Posix.FileSys.stdout
val () = Posix.IO.dup2 {old = outfd, new = Posix.FileSys.stdout}
fun flood () : unit = (print (CharVector.tabulate (40000, fn _ => #" ")); flood ())
val outcome = Simile.attempt (Time.fromMilliseconds 200) flood
val () = Posix.IO.dup2 {old = console, new = Posix.FileSys.stdout}
val () = case outcome of Simile.TimedOut _ => TextIO.output (TextIO.stdErr, "timed out\n") | _ => ()
val () = Posix.Process.exit 0w0
(* RUN: simile run
timed out
exit: 0 *)
