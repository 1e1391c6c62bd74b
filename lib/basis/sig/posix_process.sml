(* Starting, awaiting and signalling processes. *)
signature POSIX_PROCESS =
sig
  (* A signal that can be sent to a process. *)
  eqtype signal
  (* The number of a process, or of a group of processes. *)
  eqtype pid

  (* The process with this number. *)
  val wordToPid : word64 -> pid
  (* A process's number. *)
  val pidToWord : pid -> word64
  (* Copies this process. The copy gets `NONE`, and the original gets the copy's number. *)
  val fork : unit -> pid option
  (* Becomes the program at this path. The arguments start with its own name. *)
  val exec : string * string list -> 'a
  (* Like `exec`, with an environment of "NAME=value" strings. *)
  val exece : string * string list * string list -> 'a
  (* Like `exec`, but looks for a name without a slash along `PATH`. *)
  val execp : string * string list -> 'a

  (* Which children to wait for. *)
  datatype waitpid_arg =
      (* Whichever child is first. *)
      W_ANY_CHILD
    (* Only this child. *)
    | W_CHILD of pid
    (* Any child in this process's own group. *)
    | W_SAME_GROUP
    (* Any child in this group. *)
    | W_GROUP of pid
  (* How a process ended or stopped. *)
  datatype exit_status =
      (* It ended with the code 0. *)
      W_EXITED
    (* It ended with this code. *)
    | W_EXITSTATUS of word8
    (* This signal ended it. *)
    | W_SIGNALED of signal
    (* This signal stopped it, and it may go on later. *)
    | W_STOPPED of signal

  (* Tells from an `OS.Process.status` how the process ended. *)
  val fromStatus : ProcessStatus.status -> exit_status

  (* The options for waiting. *)
  structure W :
    sig
      include BIT_FLAGS
      (* A child that has only stopped is reported too. *)
      val untraced : flags
    end

  (* Waits until some child ends, and tells which one and how. *)
  val wait : unit -> pid * exit_status
  (* Waits until one of the given children ends, and tells which one and how. *)
  val waitpid : waitpid_arg * W.flags list -> pid * exit_status
  (* Like `waitpid`, but gives `NONE` where that would wait. *)
  val waitpid_nh : waitpid_arg * W.flags list -> (pid * exit_status) option
  (* Ends the process at once with this code, with no `atExit` actions and no flushing. *)
  val exit : word8 -> 'a

  (* Which processes get a signal. *)
  datatype killpid_arg =
      (* Only this process. *)
      K_PROC of pid
    (* All in the sender's own group. *)
    | K_SAME_GROUP
    (* All in this group. *)
    | K_GROUP of pid

  (* Sends a signal. *)
  val kill : killpid_arg * signal -> unit
  (* Asks for the signal `alrm` after this long, and gives what was left of the last alarm. *)
  val alarm : Time.time -> Time.time
  (* Waits until a signal comes. *)
  val pause : unit -> unit
  (* Waits this long, or until a signal comes, and gives the time that was left. *)
  val sleep : Time.time -> Time.time
end
