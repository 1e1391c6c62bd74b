structure STRING'2015 :
sig
  (* The string of the list's characters, last to first. *)
  val implodeRev : 'elem list -> 'elem vector
  (* Turns each item into a string, and joins those with the separator between them. *)
  val concatWithMap : 'elem vector -> ('a -> 'elem vector) -> 'a list -> 'elem vector
  (* The characters in the opposite order. *)
  val rev : 'elem vector -> 'elem vector
end =
struct
  fun implodeRev chars = Build.fromList (rev chars)
  fun concatWithMap separator f items = AnyString.concatWith separator (map f items)

  fun rev (s : 'c vector) =
    let
      val last = Prim.length s - 1
    in
      Prim.freeze (Fill.generate (Prim.length s, fn i => Prim.vectorGet (s, last - i)))
    end
end
