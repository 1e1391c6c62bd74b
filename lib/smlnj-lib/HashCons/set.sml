structure HashConsSet :> HASH_CONS_SET =
struct
  type 'a obj = 'a HashCons.obj
  structure Set =
    TreeSetFn (type 'a key = 'a obj
               val compare = HashCons.compare)
  open Set
  type 'a set = ('a obj, unit) tree
  val fold = foldl
end
