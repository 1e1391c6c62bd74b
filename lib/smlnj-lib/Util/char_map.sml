structure CharMap :> CHAR_MAP =
struct
  type 'a char_map = 'a vector

  fun mkCharMap {default, bindings} =
    let
      val values = Array.array (Char.maxOrd + 1, default)
    in
      app
        (fn (chars, v) => CharVector.app (fn c => Array.update (values, ord c, v)) chars)
        bindings;
      Array.vector values
    end

  fun mapChr values c = Vector.sub (values, ord c)
  fun mapStrChr values (s, i) = mapChr values (String.sub (s, i))
end
