structure ARRAY'2015 =
struct
  (* The list of the elements, in order. *)
  fun toList a = Array.foldr op:: [] a
  (* Copies the elements into a vector. *)
  val toVector = Array.vector

  (* Copies a vector's elements into a new array. *)
  fun fromVector (v : 'a vector) : 'a array =
    let
      val a = Prim.arrayNew (Prim.length v)
    in
      Prim.copy (a, 0, v, 0, Prim.length v);
      a
    end
end

structure MONO_ARRAY'2015 :
sig
  val toList : 'elem array -> 'elem list
  val toVector : 'elem array -> 'elem vector
  val fromVector : 'elem vector -> 'elem array
end =
  ARRAY'2015
