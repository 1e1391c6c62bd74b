(* Each structure of the library that a program names adds to its compile time, so most of these
   name none. *)
val checksum = ref 0
fun mix n = checksum := (!checksum * 8191 + n mod 1000000007 + 1) mod 1000000009
fun see n = (mix n; n)
fun seeBool b = mix (if b then 1 else 2)
fun seeChar c = mix (ord c)
fun seeString s = (mix 3; app seeChar (explode s))
fun seeIntInf n = seeString (IntInf.toString n)
fun seeReal x = seeString (if Real.isNan x then "nan" else Real.fmt (StringCvt.SCI (SOME 17)) x)
fun seeExn e = mix (size (exnName e))

exception OutOfFuel
val fuel = ref 200
fun hasFuel () = (fuel := !fuel - 1; !fuel > 0)
fun spend () = if hasFuel () then () else raise OutOfFuel
fun printBits n =
  if n = 0 then print "\n" else (print (if n mod 2 = 0 then "0" else "1"); printBits (n div 2))
fun report () = (print "checksum "; printBits (!checksum); fuel := 200)

(* Zero and the identity, in forms that the optimiser does not see through. *)
val zero = !checksum
fun hide x =
  let
    val cell = ref x
  in
    if cell = ref x then cell := x else ();
    !cell
  end

fun clipIntInf n =
  if IntInf.log2 (IntInf.abs n + 1) > 300 then IntInf.rem (n, 1000000000000000000039) else n
fun clipString s = if size s > 40 then String.extract (s, size s - 9, NONE) else s
fun append (xs, ys) =
  if length ys > 5 then xs
  else if length xs > 5 then ys
  else xs @ ys
fun fold _ result [] = result
  | fold f result (x :: xs) = fold f (f (x, result)) xs
fun twice f x = f (f x)
fun curry f x y = f (x, y)
fun bind x f = f (hide x)
fun always x (_ : int) = x
fun appPairs f xs = app (fn x => app (fn y => f (x, y) handle e => seeExn e) xs) xs

(* A `fork` returns once more, with another number, when the program backtracks. *)
val forks : int MLton.Cont.t list ref = ref []
fun fork n = if hasFuel () then MLton.Cont.callcc (fn k => (forks := k :: !forks; n)) else n
fun backtrack () =
  case !forks of
    [] => ()
  | k :: rest => (forks := rest; MLton.Cont.throw (k, !fuel))

(* A timer stands in for SIMILE_SIGNAL_STRESS where that is off or unknown. *)
val ticks = ref 0
fun interruptWith action =
  let
    val interval = Time.fromMicroseconds 200
    fun wait n = if n = 0 then () else wait (hide n - 1)
    fun handler () = (ticks := !ticks + 1; action ())
  in
    MLton.Signal.setHandler (Posix.Signal.alrm, MLton.Signal.Handler.simple handler);
    wait 2000;
    if !ticks > 0 then ()
    else MLton.Itimer.set (MLton.Itimer.Real, {value = interval, interval = interval})
  end
