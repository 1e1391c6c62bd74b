structure MLtonThread :> MLTON_THREAD =
struct
  open Interrupts

  structure AtomicState = struct datatype t = NonAtomic | Atomic of int end

  fun atomicState () =
    if !depth = 0 then AtomicState.NonAtomic else AtomicState.Atomic (Prim.toInt (!depth))

  (* A thread is used up by running it or by making another from it. *)
  type 'a t = 'a Stack.jump option ref
  structure Runnable = struct type t = unit t end

  fun take (thread : 'a t, operation) =
    case !thread of
      SOME jump => (thread := NONE; jump)
    | NONE => raise Fail operation

  fun new (f : 'a -> unit) : 'a t =
    let
      fun run argument = (f (argument ()); raise Fail "Thread didn't exit properly")
    in
      ref (SOME (Stack.fresh (fn argument => (atomicEnd (); run argument))))
    end

  fun prepend (thread, f) =
    ref (SOME (Stack.prepend (take (thread, "prepend to a Dead thread"), f)))

  fun prepare (thread, x) : Runnable.t = prepend (thread, fn () => x)

  (* The thread that is switched to ends the atomic section. *)
  fun atomicSwitch (choose : 'a t -> Runnable.t) : 'a =
    let
      val result =
        Stack.switch (fn back =>
          let
            val current = ref (SOME back)
          in
            take (choose current, "switch to a Dead thread")
            handle e => (current := NONE; atomicEnd (); raise e)
          end)
    in
      atomicEnd ();
      result ()
    end

  fun switch choose = (atomicBegin (); atomicSwitch choose)
end
