functor Hash2TableFn
  (structure Key1 : HASH_KEY
   structure Key2 : HASH_KEY) :> MONO_HASH2_TABLE
  where type Key1.hash_key = Key1.hash_key
  where type Key2.hash_key = Key2.hash_key =
struct
  structure Key1 = Key1
  structure Key2 = Key2
  structure First = MonoTableFn (Key1)
  structure Second = MonoTableFn (Key2)

  (* The first table has the values. The second leads from a second key to its first. *)
  type 'a hash_table = (unit, Key2.hash_key * 'a) First.table * (unit, Key1.hash_key) Second.table

  fun mkTable settings : 'a hash_table = (First.new () settings, Second.new () settings)
  fun clear (first, second) = (First.clear first; Second.clear second)

  fun insert (first, second) (k1, k2, v) =
    (Option.app (fn (old, _) => ignore (Second.remove second old)) (First.findAndRemove first k1);
     Option.app (ignore o First.remove first) (Second.findAndRemove second k2);
     First.insert first (k1, (k2, v));
     Second.insert second (k2, k1))

  fun inDomain1 (first, _) = First.inDomain first
  fun inDomain2 (_, second) = Second.inDomain second
  fun lookup1 ((first, _) : 'a hash_table) k1 = #2 (First.lookup first k1)
  fun lookup2 table k2 = lookup1 table (Second.lookup (#2 table) k2)
  fun find1 ((first, _) : 'a hash_table) k1 = Option.map #2 (First.find first k1)
  fun find2 table k2 = Option.map (lookup1 table) (Second.find (#2 table) k2)

  fun remove1 (first, second) k1 =
    case First.remove first k1 of (k2, v) => (ignore (Second.remove second k2); v)

  fun remove2 (table as (_, second)) k2 = remove1 table (Second.lookup second k2)

  fun numItems (first, _) = First.numItems first
  fun listItemsi (first, _) = map (fn (k1, (k2, v)) => (k1, k2, v)) (First.listItemsi first)
  fun listItems table = map #3 (listItemsi table)
  fun foldi f init (first, _) = First.foldi (fn (k1, (k2, v), acc) => f (k1, k2, v, acc)) init first
  fun appi f = foldi (fn (k1, k2, v, ()) => f (k1, k2, v)) ()

  fun mapi f (first, second) =
    (First.mapi (fn (k1, (k2, v)) => (k2, f (k1, k2, v))) first, Second.copy second)

  fun filteri keep (first, second) =
    First.filteri
      (fn (k1, (k2, v)) => keep (k1, k2, v) orelse (ignore (Second.remove second k2); false))
      first

  fun app f = appi (fn (_, _, v) => f v)
  fun map f = mapi (fn (_, _, v) => f v)
  fun fold f = foldi (fn (_, _, v, acc) => f (v, acc))
  fun filter f = filteri (fn (_, _, v) => f v)
  fun copy (first, second) = (First.copy first, Second.copy second)
  fun bucketSizes (first, second) = (First.bucketSizes first, Second.bucketSizes second)
end
