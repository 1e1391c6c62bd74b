structure HashConsMap :> HASH_CONS_MAP =
struct
  type 'a obj = 'a HashCons.obj
  structure Map =
    TreeMapFn (type 'a key = 'a obj
               val compare = HashCons.compare)
  open Map
  type ('a, 'b) map = ('a obj, 'b) tree
  val fold = foldl
  val foldi = foldli
end
