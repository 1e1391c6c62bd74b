structure HashCons : HASH_CONS =
struct
  type 'a obj = {nd : 'a, tag : word, hash : word}
  datatype 'a tbl = Table of {eq : 'a * 'a -> bool, objects : ('a obj, unit) Buckets.table}

  fun new {eq} = Table {eq = eq, objects = Buckets.new 0}
  fun clear (Table {objects, ...}) = Buckets.clear objects

  fun node (x : 'a obj) = #nd x
  fun tag (x : 'a obj) = #tag x
  fun same (a, b) = tag a = tag b
  fun compare (a, b) = Word.compare (tag a, tag b)

  fun cons0 (Table {eq, objects}) (hash, nd) =
    let
      fun search (Buckets.Entry (h, x, (), rest)) =
            if h = hash andalso eq (nd, node x) then x else search rest
        | search Buckets.End =
            case {nd = nd, tag = Word.fromInt (Buckets.numItems objects), hash = hash} of
              x => (Buckets.add (objects, hash, x, ()); x)
    in
      search (Buckets.chainOf (objects, hash))
    end

  (* The multiplier spreads consecutive tags, and the shift brings its high bits down. *)
  infix &
  fun hash & x = case (hash + tag x) * 0wx9e3779b1 of h => Word.xorb (h, Word.>> (h, 0w15))

  fun cons1 table (h, make) a = cons0 table (h & a, make a)
  fun cons2 table (h, make) (all as (a, b)) = cons0 table (h & a & b, make all)
  fun cons3 table (h, make) (all as (a, b, c)) = cons0 table (h & a & b & c, make all)
  fun cons4 table (h, make) (all as (a, b, c, d)) = cons0 table (h & a & b & c & d, make all)
  fun cons5 table (h, make) (all as (a, b, c, d, e)) = cons0 table (h & a & b & c & d & e, make all)
  fun consList table (h, make) all = cons0 table (foldl (fn (x, h) => h & x) h all, make all)

  fun consR1 table (h, make, parts) = cons1 table (h, make) o parts
  fun consR2 table (h, make, parts) = cons2 table (h, make) o parts
  fun consR3 table (h, make, parts) = cons3 table (h, make) o parts
  fun consR4 table (h, make, parts) = cons4 table (h, make) o parts
  fun consR5 table (h, make, parts) = cons5 table (h, make) o parts
end
