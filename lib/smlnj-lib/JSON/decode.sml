structure JSONDecode :> JSON_DECODE =
struct
  open JSONErrors
  structure U = JSONUtil
  type 'a decoder = JSON.value -> 'a

  fun decode d v = d v
  fun decodeString d text = d (JSONParser.parse (JSONParser.openString text))
  fun decodeFile d path = d (JSONParser.parseFile path)

  val bool = U.asBool
  val int = U.asInt
  val intInf = U.asIntInf
  val number = U.asNumber
  val string = U.asString
  val rawArray = U.asArray
  val array = U.arrayMap
  fun raw v = v

  fun rawObject (JSON.OBJECT fields) = fields
    | rawObject v = raise JSONError (NotObject, v)

  fun null x JSON.NULL = x
    | null _ v = raise JSONError (NotNull, v)

  fun nullable _ JSON.NULL = NONE
    | nullable d v = SOME (d v)

  fun succeed x _ = x
  fun fail message v = raise JSONError (Fail message, v)
  fun andThen f d v = f (d v) v
  fun delay f v = f () v
  fun orElse (first, second) v = first v handle JSONError _ => second v
  fun choose ds = foldr orElse (fail "no choice") ds
  fun map f d v = f (d v)
  fun try d = orElse (map SOME d, succeed NONE)
  fun seq d k v = case d v of x => k v x

  fun field key d v = d (U.lookupField v key)
  fun reqField key d = seq (field key d)
  fun optField key d = seq (fn v => Option.map d (U.findField v key))
  fun dfltField key d default = seq (fn v => getOpt (Option.map d (U.findField v key), default))
  fun at path d v = d (U.get (v, path))
  fun sub i = at [U.SUB i]

  fun tuple2 (a, b) v = (a v, b v)
  fun tuple3 (a, b, c) v = (a v, b v, c v)
  fun tuple4 (a, b, c, d) v = (a v, b v, c v, d v)
  fun map2 f ds = map f (tuple2 ds)
  fun map3 f ds = map f (tuple3 ds)
  fun map4 f ds = map f (tuple4 ds)
end
