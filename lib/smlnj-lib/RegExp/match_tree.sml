signature MATCH_TREE =
sig
  datatype 'a match_tree = Match of 'a * 'a match_tree list
  val root : 'a match_tree -> 'a
  val nth : 'a match_tree * int -> 'a
  val map : ('a -> 'b) -> 'a match_tree -> 'b match_tree
  val app : ('a -> unit) -> 'a match_tree -> unit
  val foldl : ('a * 'b -> 'b) -> 'b -> 'a match_tree -> 'b
  val foldr : ('a * 'b -> 'b) -> 'b -> 'a match_tree -> 'b
  val find : ('a -> bool) -> 'a match_tree -> 'a option
  val num : 'a match_tree -> int
end

structure MatchTree : MATCH_TREE =
struct
  datatype 'a match_tree = Match of 'a * 'a match_tree list

  fun root (Match (x, _)) = x
  fun map f (Match (x, groups)) = Match (f x, List.map (map f) groups)
  fun foldl f init (Match (x, groups)) =
    List.foldl (fn (t, acc) => foldl f acc t) (f (x, init)) groups
  fun foldr f init (Match (x, groups)) =
    f (x, List.foldr (fn (t, acc) => foldr f acc t) init groups)
  fun app f = foldl (fn (x, ()) => f x) ()
  fun nth (tree, i) = List.nth (foldr op:: [] tree, i)
  fun find wanted tree = List.find wanted (foldr op:: [] tree)
  fun num tree = foldl (fn (_, n) => n + 1) ~1 tree
end
