structure HashTable :> HASH_TABLE =
struct
  structure Table =
    KeyedTableFn (type 'k key = 'k
                  type 'k methods = ('k -> word) * ('k * 'k -> bool)
                  fun hash ((hashOf, _) : 'k methods, key) = hashOf key
                  fun same ((_, equal) : 'k methods, a, b) = equal (a, b))
  open Table
  type ('k, 'v) hash_table = ('k, 'v) table
  val mkTable = new
end
