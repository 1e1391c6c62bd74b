functor HashConsGroundFn (T : HASH_KEY) =
struct
  type hash_key = T.hash_key
  type obj = hash_key HashCons.obj

  local
    val table = HashCons.new {eq = T.sameKey}
  in
    fun mk key : obj = HashCons.cons0 table (T.hashVal key, key)
  end
end

structure HashConsString =
  HashConsGroundFn (type hash_key = string
                    val hashVal = HashString.hashString
                    fun sameKey (a : string, b) = a = b)

structure HashConsAtom = HashConsGroundFn (AtomTable.Key)

structure HashConsWord =
struct
  type hash_key = word
  type obj = hash_key HashCons.obj
  fun mk w : obj = {nd = w, tag = w, hash = w}
end

structure HashConsInt =
struct
  type hash_key = int
  type obj = hash_key HashCons.obj
  fun mk n : obj = {nd = n, tag = Word.fromInt n, hash = Word.fromInt n}
end

structure HashConsBool =
struct
  type hash_key = bool
  type obj = hash_key HashCons.obj
  val hcFalse : obj = {nd = false, tag = 0w0, hash = 0w17}
  val hcTrue : obj = {nd = true, tag = 0w1, hash = 0w13}
  fun mk b = if b then hcTrue else hcFalse
end
