(* Truth values. *)
signature BOOL =
sig
  (* The values `false` and `true`. *)
  datatype bool = datatype bool

  (* Turns `true` into `false`, and `false` into `true`. *)
  val not : bool -> bool
  (* Gives "true" or "false". *)
  val toString : bool -> string
  (* Reads `true` or `false` from a stream, in either case and after any white space. *)
  val scan : (char, 'a) StringCvt.reader -> (bool, 'a) StringCvt.reader
  (* Reads `true` or `false` from the start of a string, as `scan` does. *)
  val fromString : string -> bool option
end
