(* Writes a string to standard output, and flushes it. *)
fun print (s : string) =
  case !Console.redirection of
    SOME print => print s
  | NONE =>
      if (_import "simile_buffer_print" : word64 * string * int64 -> int32;)
           (Console.buffer, s, Prim.length s)
         = 0
      then ()
      else
        raise SysError.Io {cause = SysError.toExn (SysError.last ()),
                           name = "<stdout>",
                           function = "print"}
