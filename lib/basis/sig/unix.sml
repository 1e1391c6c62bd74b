(* Running another program, with pipes to its input and from its output. *)
signature UNIX =
sig
  (* A running program. The type says which kinds of stream read from it and write to it. *)
  type ('a, 'b) proc
  (* A signal that can be sent to a process. *)
  type signal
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
  (* Like `execute`, with an environment of "NAME=value" strings. *)
  val executeInEnv : string * string list * string list -> ('a, 'b) proc
  (* Starts the program at this path with these arguments. No shell is involved. *)
  val execute : string * string list -> ('a, 'b) proc
  (* A stream of the text that the program writes. *)
  val textInstreamOf : (TextIO.instream, 'a) proc -> TextIO.instream
  (* A stream of the bytes that the program writes. *)
  val binInstreamOf : (BinIO.instream, 'a) proc -> BinIO.instream
  (* A stream of text for the program to read. *)
  val textOutstreamOf : ('a, TextIO.outstream) proc -> TextIO.outstream
  (* A stream of bytes for the program to read. *)
  val binOutstreamOf : ('a, BinIO.outstream) proc -> BinIO.outstream
  (* Both `textInstreamOf` and `textOutstreamOf`. *)
  val streamsOf : (TextIO.instream, TextIO.outstream) proc -> TextIO.instream * TextIO.outstream
  (* Closes the streams, waits until the program ends, and gives its status. *)
  val reap : ('a, 'b) proc -> ProcessStatus.status
  (* Sends the program a signal. *)
  val kill : ('a, 'b) proc * signal -> unit
  (* Like `OS.Process.exit`, with a numeric code. *)
  val exit : word8 -> 'a
end
