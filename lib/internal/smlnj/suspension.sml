(* What the lazy syntax becomes. The compiler knows this layout: a pattern calls the function, and
   the stepper also looks for the state's first constructor. *)
structure Suspension =
struct
  datatype 'a state = Forced of 'a | Delayed of unit -> 'a
  datatype 'a susp = $ of (unit -> 'a) * 'a state ref

  fun make state =
    let
      fun force () =
        case !state of
          Forced x => x
        | Delayed f =>
            let
              val x = f ()
            in
              state := Forced x;
              x
            end
    in
      $ (force, state)
    end

  fun delay f = make (ref (Delayed f))
  fun ready x = make (ref (Forced x))
  fun force ($ (f, _)) = f ()

  (* These two tie the knot of `val rec lazy`. *)
  fun undefined () = delay (fn () => raise Bind)
  fun define ($ (_, state), $ (_, source)) = state := !source
end
