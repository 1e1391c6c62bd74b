(* The number of characters. *)
fun size (s : string) = Prim.toInt (Prim.length s)

(* Joins two strings. *)
val op^ : string * string -> string = Build.append
(* Joins a list of strings. *)
val concat : string list -> string = Build.concat
(* The list of the string's characters. *)
val explode : string -> char list = Build.toList
(* The string of the list's characters. *)
val implode : char list -> string = Build.fromList
(* The string of just this character. *)
val str : char -> string = Build.singleton
(* `substring (s, i, n)` is `n` characters from index `i`. It may raise `Subscript`. *)
val substring : string * int * int -> string = Build.subvector
(* Makes a vector of the list's elements, in order. *)
val vector = Build.fromList
