(* Finalisers and signal handlers interrupt the program at its next allocation or loop, or at the
   end of the atomic section that it is in. *)
structure Interrupts =
struct
  val depth : int64 ref = ref 0
  val deferred = ref false

  (* Both are called in an atomic section. The second returns what must be done to end it, if that
     is more than `atomicEnd`. *)
  val runFinalizers : (unit -> unit) ref = ref (fn () => ())
  val runHandlers : (unit -> (unit -> unit) option) ref = ref (fn () => NONE)

  fun atomicBegin () = depth := !depth + 1

  (* Whether an interrupt is then due. *)
  fun leave () =
    if !depth = 0 then raise Fail "Thread.atomicEnd: not in an atomic section"
    else (depth := !depth - 1; !deferred andalso !depth = 0)

  fun serve () : unit =
    if !depth > 0 then deferred := true
    else
      (atomicBegin ();
       deferred := false;
       !runFinalizers ();
       case !runHandlers () of
         NONE => if leave () then serve () else ()
       | SOME finish => finish ())
      handle e => Boot.uncaught e

  fun atomicEnd () = if leave () then (Prim.rare (); serve ()) else ()

  fun enable () =
    ((_prim "may_handle_signals" : unit -> unit;) ();
     (_import "simile_set_interrupt_handler" : object -> unit;) (Object.from serve))

  fun atomically f =
    let
      val result = (atomicBegin (); f () handle e => (atomicEnd (); raise e))
    in
      atomicEnd ();
      result
    end
end
