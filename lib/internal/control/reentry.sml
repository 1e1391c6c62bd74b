(* Tells a function that fills an array whether a continuation could return into it a second time.
   In a program without `callcc`, all of this folds to constants. *)
structure Reentry =
struct
  val captures : int64 ref = ref 0

  fun noteCapture () =
    ((_prim "may_resume_twice" : unit -> unit;) (); captures := Index.+ (!captures, 1))

  fun mark () = if (_prim "can_resume_twice" : unit -> bool;) () then !captures else 0

  (* Whether a continuation has been captured since `start` was marked. Resuming one does not turn
     the count back, so this stays true on every later return. *)
  fun isPossible start = (_prim "can_resume_twice" : unit -> bool;) () andalso !captures <> start
end
