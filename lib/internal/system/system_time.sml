(* Times as the system counts them. *)
structure SystemTime =
struct
  fun fromParts (seconds : int64, nanoseconds : int64) =
    Time.fromNanoseconds (Numeric.convert seconds * 1000000000 + Numeric.convert nanoseconds)

  fun toParts t : int64 * int64 =
    let
      val n = Time.toNanoseconds t
    in
      (Numeric.convert (n div 1000000000), Numeric.convert (n mod 1000000000))
    end

  (* Nanoseconds to wait: none for a negative time, and at most about a century. *)
  fun toTimeout t : int64 =
    let
      val (n, longest) = (Time.toNanoseconds t, 0x3000000000000000)
    in
      Numeric.convert (if n < 0 then 0
                       else if n > longest then longest
                       else n)
    end
end
