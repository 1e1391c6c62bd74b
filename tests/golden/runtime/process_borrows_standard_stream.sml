(* `Param.fd` names a descriptor of the parent, even one that the child has another file for. *)
open MLton.Process

val child =
  create {path = "/bin/sh", args = ["-c", "echo error >&2; echo output"], env = NONE,
          stdin = Param.null, stdout = Param.pipe, stderr = Param.fd Posix.FileSys.stdout}
val piped = TextIO.inputAll (Child.textIn (getStdout child))
val _ = reap child
val () = print ("piped: " ^ piped)
(* RUN: simile run
error
piped: output
exit: 0 *)
