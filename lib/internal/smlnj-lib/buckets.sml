(* The chained table behind every hash table and set, and all that can be done to it without
   hashing or comparing keys. Programs' output often follows the order of a traversal, so the
   table has the sizes of SML/NJ's, and its chains have the same order. A chain is never changed in
   place, so a traversal may remove entries. *)
structure Buckets =
struct
  datatype ('k, 'v) chain = End | Entry of word * 'k * 'v * ('k, 'v) chain

  (* The number of chains is a power of two. *)
  type ('k, 'v) table = {chains : ('k, 'v) chain array ref, count : int ref}

  val mostChains = 1073741824

  fun new hint : ('k, 'v) table =
    let
      fun enough n = if n >= hint orelse n = mostChains then n else enough (2 * n)
    in
      {chains = ref (Array.array (enough 32, End)), count = ref 0}
    end

  fun slot (chains : 'a array, hash) =
    Prim.fromInt (Word.toIntX (Word.andb (hash, Word.fromInt (Array.length chains) - 0w1)))

  fun chainOf ({chains = ref chains, ...} : ('k, 'v) table, hash) =
    Prim.arrayGet (chains, slot (chains, hash))

  fun setChain ({chains = ref chains, ...} : ('k, 'v) table, hash, chain) =
    Prim.set (chains, slot (chains, hash), chain)

  fun push (chains, hash, k, v) =
    case slot (chains, hash) of
      i => Prim.set (chains, i, Entry (hash, k, v, Prim.arrayGet (chains, i)))

  fun grow chains =
    let
      val larger = Array.array (2 * Array.length chains, End)
      fun move End = ()
        | move (Entry (hash, k, v, rest)) = (push (larger, hash, k, v); move rest)
    in
      Array.app move chains;
      larger
    end

  (* The key must not be in the table. *)
  fun add ({chains, count} : ('k, 'v) table, hash, k, v) =
    (push (!chains, hash, k, v);
     count := !count + 1;
     if !count = Array.length (!chains) andalso !count < mostChains then
       (Prim.rare (); chains := grow (!chains))
     else ())

  (* The first `depth` entries of a chain, and then `tail`. *)
  fun splice (Entry (hash, k, v, rest), depth : int32, tail) =
        if depth = 0 then tail else Entry (hash, k, v, splice (rest, depth - 1, tail))
    | splice (End, _, tail) = tail

  fun replaceFrom (table, hash, depth, tail) =
    setChain (table, hash, if depth = 0 then tail else splice (chainOf (table, hash), depth, tail))

  fun numItems (table : ('k, 'v) table) = !(#count table)

  fun clear ({chains, count} : ('k, 'v) table) = (Array.modify (fn _ => End) (!chains); count := 0)

  fun foldChain _ (End, acc) = acc
    | foldChain f (Entry (_, k, v, rest), acc) = foldChain f (rest, f (k, v, acc))

  fun foldi f init (table : ('k, 'v) table) = Array.foldl (foldChain f) init (!(#chains table))
  fun appi f table = foldi (fn (k, v, ()) => f (k, v)) () table

  fun toList f (table : ('k, 'v) table) =
    Array.foldr (foldChain (fn (k, v, rest) => f (k, v) :: rest)) [] (!(#chains table))

  fun findKey wanted ({chains = ref chains, ...} : ('k, 'v) table) =
    let
      fun search (Entry (_, k, _, rest), next) = if wanted k then SOME k else search (rest, next)
        | search (End, next) =
            if next = Array.length chains then NONE else search (Array.sub (chains, next), next + 1)
    in
      search (End, 0)
    end

  fun mapChain _ End = End
    | mapChain f (Entry (hash, k, v, rest)) = Entry (hash, k, f (k, v), mapChain f rest)

  fun mapChains f ({chains = ref chains, count} : ('k, 'v) table) =
    {chains = ref (Array.tabulate (Array.length chains, fn i => f (Array.sub (chains, i)))),
     count = ref (!count)}

  fun mapi f table = mapChains (mapChain f) table
  fun copy table = mapChains (fn chain => chain) table
  fun modifyi f (table : ('k, 'v) table) = Array.modify (mapChain f) (!(#chains table))

  fun filteri keep ({chains, count} : ('k, 'v) table) =
    let
      fun sift (End, dropped) = (count := !count - dropped; End)
        | sift (Entry (hash, k, v, rest), dropped) =
            if keep (k, v) then Entry (hash, k, v, sift (rest, dropped))
            else sift (rest, dropped + 1)
    in
      Array.modify (fn End => End | chain => sift (chain, 0)) (!chains)
    end

  fun bucketSizes (table : ('k, 'v) table) =
    Array.foldr
      (fn (chain, sizes) => foldChain (fn (_, _, n) => n + 1) (chain, 0) :: sizes)
      []
      (!(#chains table))
end
