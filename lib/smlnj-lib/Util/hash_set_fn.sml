functor HashSetFn (Key : HASH_KEY) :> MONO_HASH_SET where type Key.hash_key = Key.hash_key =
struct
  structure Key = Key
  structure Table = MonoTableFn (Key)
  type item = Key.hash_key
  type set = (unit, unit) Table.table

  fun mkEmpty hint : set = Table.new () (hint, LibBase.NotFound)

  fun add (set, x) =
    Table.search (set, x, ignore, fn code => Buckets.add (Table.buckets set, code, x, ()))

  fun addc set x = add (set, x)
  fun addList (set, xs) = List.app (addc set) xs
  fun mkFromList xs = case mkEmpty (length xs) of set => (addList (set, xs); set)
  fun mkSingleton x = mkFromList [x]
  val copy = Table.copy

  fun delete (set, x) = isSome (Table.findAndRemove set x)
  fun subtract (set, x) = ignore (delete (set, x))
  fun subtractc set x = subtract (set, x)
  fun subtractList (set, xs) = List.app (subtractc set) xs
  val without = subtract

  fun member (set, x) = Table.inDomain set x
  val numItems = Table.numItems
  fun isEmpty set = numItems set = 0

  fun app f = Table.appi (fn (x, ()) => f x)
  fun fold f = Table.foldi (fn (x, (), acc) => f (x, acc))
  fun filter f = Table.filteri (fn (x, ()) => f x)
  fun toList set = fold op:: [] set
  val listItems = toList
  fun find wanted set = Buckets.findKey wanted (Table.buckets set)
  fun exists wanted set = isSome (find wanted set)
  fun all holds set = not (exists (not o holds) set)
  fun isSubset (a, b) = numItems a <= numItems b andalso all (fn x => member (b, x)) a

  fun mapPartial f set =
    case mkEmpty (numItems set) of image => (app (Option.app (addc image) o f) set; image)

  fun map f = mapPartial (SOME o f)

  fun partition holds set =
    case (mkEmpty (numItems set), mkEmpty (numItems set)) of
      (yes, no) => (app (fn x => add (if holds x then yes else no, x)) set; (yes, no))
end
