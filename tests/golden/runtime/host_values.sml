(* The runtime converts these between the host's layouts and the library's. *)
fun show b = print (Bool.toString b ^ "\n")
structure L = MLton.Rlimit
structure P = Posix.Process

val {hard, ...} = L.get L.coreFileSize
val none = L.RLim.castFromSysWord 0w0
val () = L.set (L.coreFileSize, {soft = none, hard = hard})
val after = L.get L.coreFileSize
val () = show (map L.RLim.castToSysWord [#soft after, #hard after] = [0w0, L.RLim.castToSysWord hard])

val () = show (MLton.Platform.OS.toString MLton.Platform.OS.host = #2 (hd (Posix.ProcEnv.uname ())))
val () = show (UnixSock.fromAddr (UnixSock.toAddr "a b") = "a b")

fun after action = case P.fork () of NONE => (action (); P.exit 0w0) | SOME child => child
fun raising signal () = P.kill (P.K_PROC (Posix.ProcEnv.getpid ()), signal)
fun status child = #2 (P.waitpid (P.W_CHILD child, [P.W.untraced]))
val () = TextIO.flushOut TextIO.stdOut
val () = show (status (after (fn () => P.exit 0w200)) = P.W_EXITSTATUS 0w200)
val stopped = after (raising Posix.Signal.stop)
val () = show (status stopped = P.W_STOPPED Posix.Signal.stop)
val () = P.kill (P.K_PROC stopped, Posix.Signal.kill)
val () = show (status stopped = P.W_SIGNALED Posix.Signal.kill)
(* RUN: simile run
true
true
true
true
true
true
exit: 0 *)
