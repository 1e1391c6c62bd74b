functor IntervalSetFn (D : INTERVAL_DOMAIN) : INTERVAL_SET =
struct
  structure D = D
  type item = D.point
  type interval = item * item

  (* The intervals increase, and neither overlap nor touch, so `=` compares sets. *)
  type set = interval list

  fun less (a, b) = D.compare (a, b) = LESS
  fun same (a, b) = D.compare (a, b) = EQUAL

  val empty = []
  val universe = [(D.minPt, D.maxPt)]
  fun singleton x = [(x, x)]
  fun interval (low, high) = if less (high, low) then raise Domain else [(low, high)]
  val isEmpty = null
  fun intervals set = set

  fun isUniverse [(low, high)] = same (low, D.minPt) andalso same (high, D.maxPt)
    | isUniverse _ = false

  fun member ([], _) = false
    | member ((low, high) :: rest, x) =
        if less (high, x) then member (rest, x) else not (less (x, low))

  fun union ([], b) = b
    | union (a, []) = a
    | union (a as (low, high) :: a', b as (low', high') :: b') =
        if less (low', low) then union (b, a)
        else if less (high, low') andalso not (D.isSucc (high, low')) then
          (low, high) :: union (a', b)
        else if less (high, high') then union (a', (low, high') :: b')
        else union (a, b')

  fun intersect (a as (low, high) :: a', b as (low', high') :: b') =
        if less (high', high) then intersect (b, a)
        else if less (high, low') then intersect (a', b)
        else (if less (low, low') then low' else low, high) :: intersect (a', b)
    | intersect _ = []

  fun complement set =
    let
      fun after (high, []) = if same (high, D.maxPt) then [] else [(D.succ high, D.maxPt)]
        | after (high, (low, next) :: rest) = (D.succ high, D.pred low) :: after (next, rest)
    in
      case set of
        [] => universe
      | (low, high) :: rest =>
          (if same (low, D.minPt) then [] else [(D.minPt, D.pred low)]) @ after (high, rest)
    end

  fun difference (a, b) = intersect (a, complement b)
  fun isSubset sets = null (difference sets)
  fun addInt (set, range) = union (set, interval range)
  fun addInt' (range, set) = addInt (set, range)
  fun add (set, x) = union (set, singleton x)
  fun add' (x, set) = add (set, x)
  fun fromList items = List.foldr add' empty (ListMergeSort.uniqueSort D.compare items)

  val compare =
    List.collate (fn ((low, high), (low', high')) =>
      case D.compare (low, low') of
        EQUAL => D.compare (high, high')
      | order => order)

  val appInt = List.app
  val foldlInt = List.foldl
  val foldrInt = List.foldr
  val filterInt = List.filter
  val allInt = List.all
  val existsInt = List.exists

  fun walk (f, step) (x, last, acc) =
    if same (x, last) then f (x, acc) else walk (f, step) (step x, last, f (x, acc))

  fun foldl f = List.foldl (fn ((low, high), acc) => walk (f, D.succ) (low, high, acc))
  fun foldr f = List.foldr (fn ((low, high), acc) => walk (f, D.pred) (high, low, acc))
  fun app f = foldl (fn (x, ()) => f x) ()
  fun toList set = foldr op:: [] set
  val listItems = toList

  fun filter keep set =
    let
      fun extend (x, (low, high) :: rest) =
            if D.isSucc (high, x) then (low, x) :: rest else (x, x) :: (low, high) :: rest
        | extend (x, []) = singleton x
    in
      rev (foldl (fn (x, kept) => if keep x then extend (x, kept) else kept) [] set)
    end

  fun exists wanted =
    let
      fun within (x, last) = wanted x orelse (not (same (x, last)) andalso within (D.succ x, last))
    in
      List.exists within
    end

  fun all holds set = not (exists (not o holds) set)
end
