(* HASH_TABLE's operations. A table carries its `methods`, which are nothing where the key's type
   is fixed. *)
functor KeyedTableFn
  (type 'k key
   type 'k methods
   val hash : 'k methods * 'k key -> word
   val same : 'k methods * 'k key * 'k key -> bool) =
struct
  datatype chain = datatype Buckets.chain

  type ('k, 'v) table =
    {chains : ('k key, 'v) chain array ref, count : int ref, methods : 'k methods, missing : exn}

  fun buckets ({chains, count, ...} : ('k, 'v) table) = {chains = chains, count = count}

  fun around (methods, missing) {chains, count} : ('k, 'v) table =
    {chains = chains, count = count, methods = methods, missing = missing}

  fun new methods (hint, missing) = around (methods, missing) (Buckets.new hint)

  (* Calls `found` with the key's depth in its chain, its value and the entries after it. *)
  fun search (table : ('k, 'v) table, key, found, absent) =
    let
      val code = hash (#methods table, key)
      fun along (End, _) = absent code
        | along (Entry (h, k, v, rest), depth : int32) =
            if h = code andalso same (#methods table, key, k) then found (code, depth, v, rest)
            else along (rest, depth + 1)
    in
      along (Buckets.chainOf (buckets table, code), 0)
    end

  fun find (table : ('k, 'v) table) key =
    let
      val code = hash (#methods table, key)
      fun along End = NONE
        | along (Entry (h, k, v, rest)) =
            if h = code andalso same (#methods table, key, k) then SOME v else along rest
    in
      along (Buckets.chainOf (buckets table, code))
    end

  fun insertWithi combine table (key, value) =
    search
      (table,
       key,
       fn (code, depth, old, rest) =>
         Buckets.replaceFrom (buckets table,
                              code,
                              depth,
                              Entry (code, key, combine (key, old, value), rest)),
       fn code => Buckets.add (buckets table, code, key, value))

  fun insertWith f = insertWithi (fn (_, old, new) => f (old, new))
  fun insert table entry = insertWithi #3 table entry

  fun findAndRemove (table : ('k, 'v) table) key =
    search
      (table,
       key,
       fn (code, depth, v, rest) =>
         (Buckets.replaceFrom (buckets table, code, depth, rest);
          #count table := !(#count table) - 1;
          SOME v),
       fn _ => NONE)

  fun required (_, SOME v) = v
    | required (table : ('k, 'v) table, NONE) = raise #missing table

  fun inDomain table key = isSome (find table key)
  fun lookup table key = required (table, find table key)
  fun remove table key = required (table, findAndRemove table key)

  fun clear table = Buckets.clear (buckets table)
  fun numItems table = Buckets.numItems (buckets table)
  fun bucketSizes table = Buckets.bucketSizes (buckets table)
  fun listItems table = Buckets.toList #2 (buckets table)
  fun listItemsi table = Buckets.toList (fn entry => entry) (buckets table)
  fun appi f table = Buckets.appi f (buckets table)
  fun foldi f init table = Buckets.foldi f init (buckets table)
  fun modifyi f table = Buckets.modifyi f (buckets table)
  fun filteri f table = Buckets.filteri f (buckets table)

  fun mapi f (table : ('k, 'v) table) =
    around (#methods table, #missing table) (Buckets.mapi f (buckets table))
  fun copy (table : ('k, 'v) table) =
    around (#methods table, #missing table) (Buckets.copy (buckets table))

  fun app f = appi (fn (_, v) => f v)
  fun map f = mapi (fn (_, v) => f v)
  fun fold f = foldi (fn (_, v, acc) => f (v, acc))
  fun modify f = modifyi (fn (_, v) => f v)
  fun filter f = filteri (fn (_, v) => f v)
end
