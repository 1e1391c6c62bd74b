structure MLtonItimer : MLTON_ITIMER =
struct
  datatype t = Prof | Real | Virtual

  fun macro Prof = "ITIMER_PROF"
    | macro Real = "ITIMER_REAL"
    | macro Virtual = "ITIMER_VIRTUAL"

  fun signal Prof = MLtonSignal.prof
    | signal Real = PosixSignal.alrm
    | signal Virtual = MLtonSignal.vtalrm

  fun set (timer, {interval, value}) =
    let
      (* Rounded up, since a time of zero stops the timer. *)
      fun split time : int64 * int64 =
        let
          val microseconds = (Time.toNanoseconds time + 999) div 1000
        in
          (Numeric.convert (microseconds div 1000000), Numeric.convert (microseconds mod 1000000))
        end
      val ((a, b), (c, d)) = (split interval, split value)
    in
      Syscall.unit (fn () =>
        (_import "simile_set_timer" : int32 * int64 * int64 * int64 * int64 -> int32;)
          (Syscall.constant (macro timer), a, b, c, d))
    end
end
