(* An anchor has one entry however often it is set, so each reset takes as long as the first. *)
val {get, set} = CM.Anchor.anchor "COURSE";
(set (SOME "/old"); set (SOME "/new"); get ());
List.app CM.Anchor.reset (List.tabulate (100, ignore));
get ();
(set (SOME "/again"); get ());
(* RUN: simile repl
val get = fn : unit -> string option
val set = fn : string option -> unit
val it = SOME "/new" : string option
val it = () : unit
val it = NONE : string option
val it = SOME "/again" : string option
exit: 0 *)
