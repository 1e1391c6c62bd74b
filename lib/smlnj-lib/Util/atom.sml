structure Atom :> ATOM =
struct
  type atom = {name : string, hash : word, serial : int}

  val table : (atom, unit) Buckets.table = Buckets.new 0

  fun intern (fullHash, isNamed, name) =
    let
      (* Atoms are ordered by hash. SML/NJ's words have 63 bits, and this gives its order. *)
      val hash = Word.andb (fullHash, Word.fromLarge 0wx7fffffffffffffff)
      fun search (Buckets.Entry (h, atom : atom, (), rest)) =
            if h = hash andalso isNamed (#name atom) then atom else search rest
        | search Buckets.End =
            case {name = name (), hash = hash, serial = Buckets.numItems table} of
              atom => (Buckets.add (table, hash, atom, ()); atom)
    in
      search (Buckets.chainOf (table, hash))
    end

  fun atom s = intern (HashString.hashString s, fn name => name = s, fn () => s)

  fun atom' s =
    intern (HashString.hashSubstring s,
            fn name => size name = Substring.size s andalso Substring.isPrefix name s,
            fn () => Substring.string s)

  fun toString (a : atom) = #name a
  fun hash (a : atom) = #hash a
  fun same (a : atom, b : atom) = #serial a = #serial b
  val sameAtom = same
  fun lexCompare (a, b) = if same (a, b) then EQUAL else String.compare (#name a, #name b)

  fun compare (a, b) =
    if hash a < hash b then LESS
    else if hash a > hash b then GREATER
    else lexCompare (a, b)
end
