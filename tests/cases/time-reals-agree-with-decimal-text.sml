(* Time.toReal is the real nearest to the time, and Time.fromReal the time nearest to the real. *)
val seed : LargeInt.int ref = ref 1
fun random () = (seed := (!seed * 6364136223846793005 + 1442695040888963407) mod IntInf.pow (2, 64); !seed)
fun isRight bits =
  let
    val t = Time.fromNanoseconds (random () div IntInf.pow (2, 64 - bits) * (if bits mod 2 = 0 then 1 else ~1))
    val r = Time.toReal t
  in
    Real.== (r, valOf (Real.fromString (Time.fmt 9 t)))
    andalso Time.fmt 9 (Time.fromReal r) = Real.fmt (StringCvt.FIX (SOME 9)) r
  end
val wrong = List.filter (not o isRight) (List.tabulate (1000, fn i => 25 + i mod 40))
val () = print (Int.toString (length wrong) ^ " wrong\n")
