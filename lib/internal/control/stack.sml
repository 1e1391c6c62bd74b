(* Captured ML stacks, of which continuations and threads are made. *)
structure Stack =
struct
  (* A stack that waits for an 'a. It is resumed with a closure to call, which `wrap` makes from
     one that computes the 'a. *)
  type 'a jump = {stack : object, wrap : (unit -> 'a) -> object}

  val isStack = _import "simile_is_stack" : object -> bool;
  fun jumpTo stack : 'a jump = {stack = stack, wrap = Object.from}
  fun unreachable () = ((_import "simile_unreachable" : unit -> unit;) (); raise Match)

  (* Calls f with a jump back to this call. *)
  fun capture (f : 'a jump -> 'a) : 'a =
    let
      val returned = (_import "simile_stack_capture" : unit -> object;) ()
    in
      if isStack returned then f (jumpTo returned) else (Object.to returned : unit -> 'a) ()
    end

  (* Replaces the stack with the jump's, on which it then computes the result. *)
  fun go ({stack, wrap} : 'a jump, result) =
    case (_import "simile_stack_resume" : object * object -> object;) (stack, wrap result) of
      _ => unreachable ()

  fun prepend ({stack, wrap} : 'a jump, f : 'b -> 'a) : 'b jump =
    {stack = stack, wrap = fn argument => wrap (fn () => f (argument ()))}

  (* Gives `choose` a jump back to this call, and takes the jump that it returns. Once resumed, it
     returns what computes the result. Its loop captures and resumes by one call of the runtime. *)
  fun switch (choose : 'a jump -> unit jump) : unit -> 'a =
    let
      fun nothing () = ()
      fun transfer (target, value) =
        let
          val returned =
            (_import "simile_stack_transfer" : object * object -> object;) (target, value)
        in
          if isStack returned then
            case choose (jumpTo returned) of {stack, wrap} => transfer (stack, wrap nothing)
          else Object.to returned
        end
    in
      transfer (Object.from nothing, Object.from nothing)
    end

  (* Library values are made before the program starts, when the stack is as good as empty. *)
  datatype start = Start of start jump
  val Start toBottom = capture Start

  (* A jump that abandons the stack and runs f, which must not return. *)
  fun fresh (f : (unit -> 'a) -> unit) : 'a jump =
    {stack = #stack toBottom,
     wrap = fn argument =>
       #wrap toBottom (fn () => (f argument handle e => Boot.uncaught e; unreachable ()))}
end
