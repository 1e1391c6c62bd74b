(* What `print` shares with TextIO.stdOut. *)
structure Console =
struct
  val buffer = (_import "simile_buffer_open" : int32 -> word64;) 1

  (* Set once `print` must go through stdOut: when that no longer writes to `buffer`, or when a
     signal's handler may have to run during a write. *)
  val redirection : (string -> unit) option ref = ref NONE
end
