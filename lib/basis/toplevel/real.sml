(* The real for an `int`, rounded if it has too many digits. *)
fun real (i : int) : real = Rounding.ofInteger i

(* Rounds down. Raises `Overflow` if no `int` is that large, and `Domain` for a NaN. *)
fun floor (x : real) : int = Rounding.toInteger Rounding.down x
(* Rounds up. Raises `Overflow` if no `int` is that large, and `Domain` for a NaN. *)
fun ceil (x : real) : int = Rounding.toInteger Rounding.up x
(* Rounds towards zero. It may raise `Overflow` or `Domain`, as `floor` does. *)
fun trunc (x : real) : int = Rounding.toInteger Rounding.toZero x
(* Rounds to the nearest `int`, and a tie to the even one. It may raise as `floor` does. *)
fun round (x : real) : int = Rounding.toInteger Rounding.nearest x
