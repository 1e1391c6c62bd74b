fun twice x = x + x
fun less y =
  twice y - 1
(* RUN: simile emit ssa --places
fun twice(v0: closure.twice, v1: w64) -> w64
  v2: w64 = add.checked v1, v1 at "ssa_places.sml":1:15
  return v2 at "ssa_places.sml":1:15

fun less(v0: closure.less, v1: w64) -> w64
  v2: w64 = add.checked v1, v1 at "ssa_places.sml":1:15
  v3: w64 = sub.checked v2, 1 at "ssa_places.sml":3:3
  return v3 at "ssa_places.sml":3:3
exit: 0 *)
