signature SIMILE =
sig
  (* The lists say where the function was, as MLton.Exn.history does. *)
  datatype 'a outcome =
      Returned of 'a
    | Raised of exn
    | TimedOut of string list
    | StackOverflow of string list
    | OutOfMemory of string list

  (* Calls the function, and stops it if it takes too long or fills the stack or the heap. *)
  val attempt : Time.time -> (unit -> 'a) -> 'a outcome
end

structure Simile :> SIMILE =
struct
  datatype 'a outcome =
      Returned of 'a
    | Raised of exn
    | TimedOut of string list
    | StackOverflow of string list
    | OutOfMemory of string list

  (* The earliest of those of the attempts that are under way, or 0. *)
  val deadline : int64 ref = ref 0
  fun setDeadline time = (deadline := time; (_import "simile_set_deadline" : int64 -> unit;) time)

  fun whereabouts () = Native.ownedLines ((_import "simile_mishap_history" : unit -> word64;) ())

  (* The function runs on a stack of its own, so that a mishap leaves its caller's whole. *)
  fun attempt limit f =
    let
      val (outerHandler, outerDeadline, depth) = (!Recovery.handler, !deadline, !Interrupts.depth)
      val own = (_import "simile_deadline_after" : int64 -> int64;) (SystemTime.toTimeout limit)
      val comesFirst = outerDeadline = 0 orelse own < outerDeadline
      (* A deadline must never meet the wrong handler. *)
      fun restore () = (setDeadline 0; Recovery.setHandler outerHandler; setDeadline outerDeadline)
      fun start back _ =
        let
          fun leave outcome = (restore (); Stack.go (back, fn () => outcome))
          (* The function may have kept an interrupt waiting, so the caller's stack serves any. *)
          fun stop outcome =
            let
              val result = outcome (whereabouts ())
            in
              restore ();
              Interrupts.depth := depth + 1;
              Interrupts.deferred := true;
              Recovery.allowInterrupt true;
              Stack.go (back, fn () => (Interrupts.atomicEnd (); result))
            end
          fun passOn mishap = (restore (); valOf outerHandler mishap)
          fun recover Recovery.StackOverflow = stop StackOverflow
            | recover Recovery.HeapExhausted = stop OutOfMemory
            | recover Recovery.TimedOut =
                if comesFirst then stop TimedOut else passOn Recovery.TimedOut
            | recover Recovery.Interrupted = passOn Recovery.Interrupted
        in
          Recovery.setHandler (SOME recover);
          if comesFirst then setDeadline own else ();
          leave (Returned (f ()) handle e => Raised e)
        end
    in
      (_prim "may_handle_signals" : unit -> unit;) ();
      TextStreams.printThroughStream ();
      if (_import "simile_callback_slots" : unit -> word64;) () = 0w0 then
        Stack.switch (fn back => Stack.fresh (start back)) ()
      else raise Fail "Simile.attempt: a call from C cannot be abandoned"
    end
end
