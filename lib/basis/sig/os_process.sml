(* The program's environment and exit, and running other commands. *)
signature OS_PROCESS =
sig
  (* How a process ended. *)
  type status

  (* The status of a process that did its job. *)
  val success : status
  (* A status for a process that did not do its job. *)
  val failure : status
  (* Whether the status means success. *)
  val isSuccess : status -> bool
  (* Runs a command in the shell, and waits for its status. *)
  val system : string -> status
  (* Adds an action for `exit` to run. The last one added runs first. *)
  val atExit : (unit -> unit) -> unit
  (* Runs the `atExit` actions, flushes the streams, and ends the program. *)
  val exit : status -> 'a
  (* Ends the program at once, with no actions and no flushing. *)
  val terminate : status -> 'a
  (* The value of an environment variable, if it is set. *)
  val getEnv : string -> string option
  (* Pauses the program for this long. *)
  val sleep : Time.time -> unit
end
