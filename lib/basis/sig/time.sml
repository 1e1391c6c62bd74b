(* Lengths of time, and moments as the time since 1970 began in UTC. *)
signature TIME =
sig
  (* A length of time, which may be negative, or a moment. *)
  eqtype time
  (* Raised for a time that cannot be represented. *)
  exception Time

  (* No time at all. As a moment, it is the start of 1970 in UTC. *)
  val zeroTime : time
  (* The time of this many seconds. *)
  val fromReal : real64 -> time
  (* The time in seconds, with their fraction. *)
  val toReal : time -> real64

  (* The time in whole seconds, rounded towards zero. *)
  val toSeconds : time -> intinf
  (* The time in whole milliseconds, rounded towards zero. *)
  val toMilliseconds : time -> intinf
  (* The time in whole microseconds, rounded towards zero. *)
  val toMicroseconds : time -> intinf
  (* The time in whole nanoseconds. *)
  val toNanoseconds : time -> intinf
  (* The time of this many whole seconds. *)
  val fromSeconds : intinf -> time
  (* The time of this many milliseconds. *)
  val fromMilliseconds : intinf -> time
  (* The time of this many microseconds. *)
  val fromMicroseconds : intinf -> time
  (* The time of this many nanoseconds. *)
  val fromNanoseconds : intinf -> time

  (* The sum of two times. *)
  val + : time * time -> time
  (* The first time less the second. *)
  val - : time * time -> time
  (* Tells whether the first is `LESS` than, `EQUAL` to or `GREATER` than the second. *)
  val compare : time * time -> order
  (* Whether the first is less than the second. *)
  val < : time * time -> bool
  (* Whether the first is at most the second. *)
  val <= : time * time -> bool
  (* Whether the first is greater than the second. *)
  val > : time * time -> bool
  (* Whether the first is at least the second. *)
  val >= : time * time -> bool

  (* The present moment. *)
  val now : unit -> time

  (* Writes the time in seconds, with this many decimals. *)
  val fmt : int -> time -> string
  (* Writes the time in seconds, with three decimals. *)
  val toString : time -> string
  (* Reads a number of seconds from a stream, after any white space. *)
  val scan : (char, 'a) StringCvt.reader -> (time, 'a) StringCvt.reader
  (* Reads a number of seconds from the start of a string. *)
  val fromString : string -> time option
end
