functor HashTableFn (Key : HASH_KEY) :> MONO_HASH_TABLE where type Key.hash_key = Key.hash_key =
struct
  structure Key = Key
  structure Table = MonoTableFn (Key)
  open Table
  type 'v hash_table = (unit, 'v) table
  fun mkTable settings = new () settings
end
