(* `count` joins its record. `shared` comes from elsewhere, and so stays a ref. *)
type t = {a : real, b : real, count : int ref, shared : int ref}
fun make r : t = {a = 1.0, b = 2.0, count = ref 0, shared = r}
fun step ({count, shared, ...} : t) = count := !count + !shared
val () = (_import "keep" : ((int ref -> t) * (t -> unit)) ref -> unit;) (ref (make, step))
(* RUN: simile emit ssa --after=flatten-refs
fun make(v0: closure.make, v1: ref) -> record
  v2: record = new 1.0, 2.0, 0, v1
  return v2

fun step(v0: closure.step, v1: record)
  v2: ref = field [3] v1
  v3: w64 = load [2] v1
  v4: w64 = load [0] v2
  v5: w64 = add.checked v3, v4
  store [2] v1, v5
  return
exit: 0 *)
