(* Reading and writing files as bytes. *)
signature BIN_IO =
sig
  include IMPERATIVE_IO
    where type StreamIO.vector = BinPrimIO.vector
    where type StreamIO.elem = word8
    where type StreamIO.reader = BinPrimIO.reader
    where type StreamIO.writer = BinPrimIO.writer
    where type StreamIO.pos = BinPrimIO.pos

  (* Opens a file for reading. Raises `IO.Io` if it cannot. *)
  val openIn : string -> instream
  (* Opens a file for writing, and empties or creates it. Raises `IO.Io` if it cannot. *)
  val openOut : string -> outstream
  (* Opens a file for writing at its end, and creates it if need be. *)
  val openAppend : string -> outstream
end
