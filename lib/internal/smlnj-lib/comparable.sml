(* ORD_KEY with a type parameter, which hash-consed objects need. *)
signature COMPARABLE =
sig
  type 'a key
  val compare : 'a key * 'a key -> order
end
