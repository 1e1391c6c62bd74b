(* MT19937-64, the Mersenne Twister of Matsumoto and Nishimura. *)
structure Random :> RANDOM =
struct
  val xorb = Word64.xorb
  val andb = Word64.andb
  val << = Word64.<<
  val >> = Word64.>>
  infix 5 << >>
  infix 4 andb
  infix 3 xorb

  val words = 312
  type rand = {state : Word64.word array, next : int ref}

  fun fail (func, msg) = LibBase.failure {module = "Random", func = func, msg = msg}

  fun fromList seeds =
    let
      val key = Vector.fromList (if null seeds then [0w0] else seeds)
      val state = Array.array (words, 0w19650218 : Word64.word)
      fun at i = Array.sub (state, i)
      fun spread i = at (i - 1) xorb at (i - 1) >> 0w62
      fun stir (count, i, change) =
        let
          fun step (done, i) =
            if done = count then i
            else
              (Array.update (state, i, change (i, done));
               if i + 1 < words then step (done + 1, i + 1)
               else (Array.update (state, 0, at i); step (done + 1, 1)))
        in
          step (0, i)
        end
      fun addKey (i, done) =
        case done mod Vector.length key of
          j => (at i xorb spread i * 0w3935559000370003845) + Vector.sub (key, j) + Word64.fromInt j
      fun scramble (i, _) = (at i xorb spread i * 0w2862933555777941757) - Word64.fromInt i
    in
      Array.modifyi
        (fn (0, first) => first | (i, _) => spread i * 0w6364136223846793005 + Word64.fromInt i)
        state;
      ignore (stir (words - 1, stir (Int.max (words, Vector.length key), 1, addKey), scramble));
      Array.update (state, 0, 0w1 << 0w63);
      {state = state, next = ref words}
    end

  fun rand (a, b) = fromList [Word64.fromInt a, Word64.fromInt b]

  fun twist state =
    let
      fun at i = Array.sub (state, if i < words then i else i - words)
      fun renew (i, old) =
        let
          val x = old andb 0wxffffffff80000000 xorb at (i + 1) andb 0wx7fffffff
        in
          at (i + 156) xorb x >> 0w1 xorb (x andb 0w1) * 0wxb5026f5aa96619e9
        end
    in
      Array.modifyi renew state
    end

  fun randNativeWord ({state, next} : rand) =
    let
      val () = if !next = words then (Prim.rare (); twist state; next := 0) else ()
      val x = Array.sub (state, !next)
      val x = x xorb x >> 0w29 andb 0wx5555555555555555
      val x = x xorb x << 0w17 andb 0wx71d67fffeda60000
      val x = x xorb x << 0w37 andb 0wxfff7eee000000000
    in
      next := !next + 1;
      x xorb x >> 0w43
    end

  fun toInt64 w = (_prim "convert" : word64 -> int64;) w

  (* How many of a Word64's bits an int leaves out. It takes at most 63, to be as in SML/NJ. *)
  fun excess () = Word.fromInt (64 - Int.min (getOpt (Int.precision, 63), 63))

  fun randNativeInt r = toInt64 (randNativeWord r >> 0w1)
  fun randWord r = Word.fromLarge (randNativeWord r)
  fun randInt r = Word64.toIntX (Word64.~>> (randNativeWord r << excess (), excess ()))
  fun randNat r = Word64.toIntX (randNativeWord r << excess () >> excess () + 0w1)

  fun randReal r = Rounding.ofInteger (toInt64 (randNativeWord r >> 0w11)) / 9007199254740992.0

  fun randRange (low, high) =
    if high < low then fail ("randRange", "hi < lo")
    else fn r => Uniform.within (low, high) (randNativeWord r)

  (* The bytes are the words of the state and then the position, with the lowest byte first. *)
  val byteCount = 8 * (words + 1)

  fun toBytes ({state, next} : rand) =
    let
      val bytes = Word8Array.array (byteCount, 0w0)
    in
      Array.appi (fn (i, w) => PackWord64Little.update (bytes, i, w)) state;
      PackWord64Little.update (bytes, words, Word64.fromInt (!next));
      Word8Array.vector bytes
    end

  fun fromBytes bytes =
    let
      fun word i = PackWord64Little.subVec (bytes, i)
    in
      if Word8Vector.length bytes = byteCount andalso word words <= Word64.fromInt words then
        {state = Array.tabulate (words, word), next = ref (Word64.toInt (word words))}
      else fail ("fromBytes", "invalid state")
    end

  fun toString r = Base64.encode (toBytes r)

  fun fromString s =
    fromBytes (Base64.decode s)
    handle Base64.Incomplete => fail ("fromString", "invalid state")
         | Base64.Invalid _ => fail ("fromString", "invalid state")
end
