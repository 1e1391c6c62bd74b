(* The exceptions and the buffer modes of all streams. *)
signature IO =
sig
  (* Raised when input or output fails. It names the file and the function, and holds the cause. *)
  exception Io of {name : string, function : string, cause : exn}
  (* The cause when a source or destination has no operation that waits. *)
  exception BlockingNotSupported
  (* The cause when a source or destination can only wait. *)
  exception NonblockingNotSupported
  (* The cause when a stream has no places to tell or to move to. *)
  exception RandomAccessNotSupported
  (* The cause when a stream is used after it has been closed. *)
  exception ClosedStream
  (* When output is sent on: at once, at each newline, or when the buffer is full. *)
  datatype buffer_mode = NO_BUF | LINE_BUF | BLOCK_BUF
end
