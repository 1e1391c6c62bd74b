fun double x = x + x
val first = fn (x : real, _ : int) => x
(* RUN: simile emit ssa
fun double(v0: closure.double, v1: w64) -> w64
  v2: w64 = add.checked v1, v1
  return v2

fun first(v0: closure.first, v1: f64, v2: w64) -> f64
  return v1
exit: 0 *)
