structure VECTOR'2015 =
struct
  (* The list of the elements, in order. *)
  val toList = Build.toList
  (* A copy with one more element at the end. *)
  fun append (v, x) = Build.append (v, Build.singleton x)
  (* A copy with one more element at the start. *)
  fun prepend (x, v) = Build.append (Build.singleton x, v)
end

structure MONO_VECTOR'2015 :
sig
  val toList : 'elem vector -> 'elem list
  val append : 'elem vector * 'elem -> 'elem vector
  val prepend : 'elem * 'elem vector -> 'elem vector
end =
  VECTOR'2015
