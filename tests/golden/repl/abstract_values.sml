(* What a signature hides stays hidden, also under a constructor that it shows. *)
local
  structure S :> sig
    type key
    datatype 'a tree = Leaf | Node of 'a tree * key * 'a | ++ of key * int
    val tree : string tree
  end = struct
    type key = int
    datatype 'a tree = Leaf | Node of 'a tree * key * 'a | ++ of key * int
    val tree = Node (Node (++ (1, 2), 3, "a"), 4, "b")
  end
  structure Twice :> sig type secret datatype t = Two of secret * S.key option val t : t end = struct
    structure Once :> sig type secret = string datatype t = Two of secret * S.key option end =
      struct type secret = string datatype t = Two of secret * S.key option end
    open Once
    val t = Two ("hidden", case S.tree of S.Node (_, key, _) => SOME key | _ => NONE)
  end
in
  val tree = S.tree
  val twice = Twice.t
end;
(* The library shows the constructors that its signatures do. *)
(Posix.FileSys.stdin, Posix.Signal.int, OS.IO.Kind.file, Posix.FileSys.S.irusr, OS.FileSys.fileId ".");
(Posix.Process.W_SIGNALED Posix.Signal.int, IO.NO_BUF, Real.class 1.0, Int.compare (1, 2), SOME true);
(StringCvt.FIX (SOME 2), Date.Jan, Array2.RowMajor, OS.FileSys.A_READ, Either.INL 1 : (int, int) Either.either);
(* RUN: simile repl
val tree = Node (Node (++ (-,2),-,"a"),-,"b") : string tree
val twice = Two (-,SOME -) : t
val it = (-,-,-,-,-)
  : Posix.ProcEnv.file_desc * Posix.Signal.signal * OS.IO.iodesc_kind
    * Posix.FileSys.S.mode * OS.FileSys.file_id
val it = (W_SIGNALED -,NO_BUF,NORMAL,LESS,SOME true)
  : Posix.Process.exit_status * IO.buffer_mode * IEEEReal.float_class * order
    * bool option
val it = (FIX (SOME 2),Jan,RowMajor,A_READ,INL 1)
  : StringCvt.realfmt * Date.month * Array2.traversal * OS.FileSys.access_mode
    * (int,int) Either.either
exit: 0 *)
