(* Values that are one of two things. *)
signature EITHER =
sig
  (* A value on the left, `INL x`, or one on the right, `INR y`. *)
  datatype ('left, 'right) either = INL of 'left | INR of 'right

  (* Whether it is an `INL`. *)
  val isLeft : ('l, 'r) either -> bool
  (* Whether it is an `INR`. *)
  val isRight : ('l, 'r) either -> bool
  (* What an `INL` holds, or `NONE` for an `INR`. *)
  val asLeft : ('l, 'r) either -> 'l option
  (* What an `INR` holds, or `NONE` for an `INL`. *)
  val asRight : ('l, 'r) either -> 'r option
  (* Applies the first function inside an `INL`, or the second inside an `INR`. *)
  val map : ('l -> 'a) * ('r -> 'b) -> ('l, 'r) either -> ('a, 'b) either
  (* Applies the function inside an `INL`, and leaves an `INR` alone. *)
  val mapLeft : ('l -> 'a) -> ('l, 'r) either -> ('a, 'r) either
  (* Applies the function inside an `INR`, and leaves an `INL` alone. *)
  val mapRight : ('r -> 'b) -> ('l, 'r) either -> ('l, 'b) either
  (* Calls the first function on what an `INL` holds, or the second for an `INR`. *)
  val app : ('l -> unit) * ('r -> unit) -> ('l, 'r) either -> unit
  (* Calls the function on what an `INL` holds, and does nothing for an `INR`. *)
  val appLeft : ('l -> unit) -> ('l, 'r) either -> unit
  (* Calls the function on what an `INR` holds, and does nothing for an `INL`. *)
  val appRight : ('r -> unit) -> ('l, 'r) either -> unit
  (* Passes the contents and the initial value to the function for that side. *)
  val fold : ('l * 'a -> 'a) * ('r * 'a -> 'a) -> 'a -> ('l, 'r) either -> 'a
  (* The contents, whichever side they are on. *)
  val proj : ('a, 'a) either -> 'a
  (* The contents of the `INL`s, and those of the `INR`s, both in order. *)
  val partition : ('l, 'r) either list -> 'l list * 'r list
end
