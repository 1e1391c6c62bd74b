(* A kernel takes the turns that are within both arrays, and the plain loop the rest. *)
fun f (a, b) = Array.modifyi (fn (i, x) => x * Array.sub (b, i) + 1.0) a
val () = (_import "keep" : (real array * real array -> unit) ref -> unit;) (ref f)
(* RUN: simile emit ssa --after=version-loops
fun f(v0: closure.f, v1: array, v2: array)
  v3: w64 = length v1
  v4: w64 = length v2
  v5: w8 = less 15, v3
  branch v5 -> b1, b7
b1:
  v7: w8 = less v4, v3
  branch v7 -> b2, b3
b2:
  jump v4 -> b4
b3:
  jump v3 -> b4
b4(v11: w64):
  v12: w8 = less 15, v11
  branch v12 -> b5, b6
b5:
  call vector_loop v11, v1, 0, v2
  v15: w64 = result [0]
  jump v15 -> b9
b6:
  jump -> b8
b7:
  jump -> b8
b8:
  jump 0 -> b9
b9(v20: w64):
  jump v20 -> b10
b10(v22: w64):
  v23: w8 = less v22, v3
  branch v23 -> b11, b12
b11:
  v25: f64 = load_element [0] v1, v22
  v26: w8 = below v22, v4
  check v26, {{"Subscript"}}
  v28: f64 = load_element [0] v2, v22
  v29: f64 = real.mul v25, v28
  v30: f64 = real.add v29, 1.0
  store_element [0] v1, v22, v30
  v32: w64 = add v22, 1
  jump v32 -> b10
b12:
  return
exit: 0 *)
