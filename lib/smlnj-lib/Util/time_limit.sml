(* A limited call runs in a thread of its own, which the alarm's handler abandons. *)
structure TimeLimit :
sig
  exception TimeOut
  val timeLimit : Time.time -> ('a -> 'b) -> 'a -> 'b
end =
struct
  structure Thread = MLton.Thread
  structure Signal = MLton.Signal
  exception TimeOut

  (* The calls in progress, from the innermost out. No deadline is later than the next one's. *)
  type call = {deadline : Time.time, expire : unit -> Thread.Runnable.t}
  val calls : call list ref = ref []

  fun setCalls active =
    let
      val delay =
        case active of
          [] => Time.zeroTime
        | {deadline, ...} :: _ =>
            Time.fromMicroseconds (LargeInt.max
                                     (1, Time.toMicroseconds (Time.- (deadline, Time.now ()))))
    in
      calls := active;
      MLton.Itimer.set (MLton.Itimer.Real, {value = delay, interval = Time.zeroTime})
    end

  fun onAlarm interrupted =
    case List.find (fn {deadline, ...} => Time.<= (deadline, Time.now ())) (rev (!calls)) of
      SOME {expire, ...} => expire ()
    | NONE => (setCalls (!calls); interrupted)

  fun timeLimit limit f x =
    let
      val outer = !calls
      val handler = Signal.getHandler Posix.Signal.alrm
      val own = Time.+ (Time.now (), limit)
      val deadline =
        case outer of
          {deadline, ...} :: _ => if Time.< (deadline, own) then deadline else own
        | [] => own
      fun start caller =
        let
          fun return outcome = (setCalls outer; Thread.prepare (caller, outcome))
          fun expire () = return (fn () => raise TimeOut)
          fun body () =
            let
              val () = setCalls ({deadline = deadline, expire = expire} :: outer)
              val outcome = (case f x of y => (fn () => y)) handle e => (fn () => raise e)
            in
              Thread.switch (fn _ => return outcome)
            end
        in
          Thread.prepare (Thread.new body, ())
        end
    in
      Signal.setHandler (Posix.Signal.alrm, Signal.Handler.handler onAlarm);
      Finally.run (fn () => Thread.switch start (),
                   fn () => Signal.setHandler (Posix.Signal.alrm, handler))
    end
end
