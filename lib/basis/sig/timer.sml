(* Measuring how long things take. *)
signature TIMER =
sig
  (* A stopwatch for the processor time that the program uses. *)
  type cpu_timer
  (* A stopwatch for the time that passes. *)
  type real_timer

  (* Starts measuring processor time from now. *)
  val startCPUTimer : unit -> cpu_timer
  (* Like `checkCPUTimer`, with the garbage collector's share set apart. *)
  val checkCPUTimes :
    cpu_timer
    -> {nongc : {usr : Time.time, sys : Time.time}, gc : {usr : Time.time, sys : Time.time}}
  (* The processor time since the start, in the program and in the system for it. *)
  val checkCPUTimer : cpu_timer -> {usr : Time.time, sys : Time.time}
  (* The garbage collector's share of the program's time since the start. *)
  val checkGCTime : cpu_timer -> Time.time
  (* A processor timer that started with the program. *)
  val totalCPUTimer : unit -> cpu_timer

  (* Starts measuring the time that passes from now. *)
  val startRealTimer : unit -> real_timer
  (* The time that has passed since the start. *)
  val checkRealTimer : real_timer -> Time.time
  (* A real timer that started with the program. *)
  val totalRealTimer : unit -> real_timer
end
