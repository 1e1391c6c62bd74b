(* Park and Miller's generator, with the multiplier that they recommended in 1993. *)
structure Rand : RAND =
struct
  type rand = word

  val modulus : Word64.word = 0wx7fffffff
  val randMin : rand = 0w1
  val randMax : rand = 0wx7ffffffe

  fun random seed =
    case Word.toLarge seed mod modulus of
      0w0 => random randMin
    | state => Word.fromLarge (state * 0w48271 mod modulus)

  fun mkRandom seed = case ref seed of state => fn () => (state := random (!state); !state)
  fun norm r = Real.fromLargeInt (Word.toLargeInt r) / 2147483647.0

  fun range (low, high) =
    if high < low then LibBase.failure {module = "Rand", func = "range", msg = "hi < lo"}
    else fn r => Uniform.within (low, high) (Word.toLarge r)
end
