(* Elementary functions on reals. Angles are in radians. *)
signature MATH =
sig
  (* The reals that these functions take and give. *)
  type real

  (* Half a turn in radians, about 3.14159. *)
  val pi : real
  (* The number whose natural logarithm is 1, about 2.71828. *)
  val e : real

  (* The square root, or a NaN for a negative number. *)
  val sqrt : real -> real
  (* The sine of an angle in radians. *)
  val sin : real -> real
  (* The cosine of an angle in radians. *)
  val cos : real -> real
  (* The tangent of an angle in radians. *)
  val tan : real -> real
  (* The angle between `~pi / 2` and `pi / 2` that has this sine. *)
  val asin : real -> real
  (* The angle between 0 and `pi` that has this cosine. *)
  val acos : real -> real
  (* The angle between `~pi / 2` and `pi / 2` that has this tangent. *)
  val atan : real -> real
  (* `atan2 (y, x)` is the angle of the point (x, y), between `~pi` and `pi`. *)
  val atan2 : real * real -> real
  (* Raises `e` to this power. *)
  val exp : real -> real
  (* `pow (x, y)` is `x` to the power `y`. *)
  val pow : real * real -> real
  (* The logarithm to base `e`, or a NaN for a negative number. *)
  val ln : real -> real
  (* The logarithm to base 10, or a NaN for a negative number. *)
  val log10 : real -> real
  (* The hyperbolic sine. *)
  val sinh : real -> real
  (* The hyperbolic cosine. *)
  val cosh : real -> real
  (* The hyperbolic tangent. *)
  val tanh : real -> real
end
