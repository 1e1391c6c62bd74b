structure ExnMessage =
struct
  (* A program's own wording, which takes precedence. *)
  val custom : (exn -> string option) ref = ref (fn _ => NONE)

  (* Passes the message to `put` in pieces, so that reporting one needs no string functions.
     An exception that has no wording of its own goes to `plain`. *)
  fun writeOr plain (put : string -> unit) e =
    case (!custom e, e) of
      (SOME message, _) => put message
    | (_, Fail message) => (put "Fail: "; put message)
    | (_, SysError.SysErr (message, error)) =>
        (put "SysErr: ";
         put message;
         case error of
           SOME e => (put " ["; put (SysError.errorName e); put "]")
         | NONE => ())
    | (_, SysError.Io {name, function, cause}) =>
        (put "Io: ";
         put function;
         put " \"";
         put name;
         put "\" failed with ";
         writeOr plain put cause)
    | _ => plain e

  fun write put e = writeOr (fn e => put ((_prim "exn_name" : exn -> string;) e)) put e
end
