structure ListFormat : LIST_FORMAT =
struct
  fun fmt {init, sep, final, fmt} items =
    concat [init, String.concatWith sep (map fmt items), final]
  fun listToString show = fmt {init = "[", sep = ",", final = "]", fmt = show}

  fun scan {init, sep, final, scan} getc stream =
    let
      val skip = StringCvt.skipWS getc
      fun past text stream = Option.map #2 (ParserComb.string text getc (skip stream))
      fun finish (items, stream) = Option.map (fn rest => (rev items, rest)) (past final stream)
      fun item stream = scan getc (skip stream)
      fun more (items, stream) =
        case Option.mapPartial item (past sep stream) of
          SOME (x, rest) => more (x :: items, rest)
        | NONE => finish (items, stream)
      fun first stream =
        case item stream of
          SOME (x, rest) => more ([x], rest)
        | NONE => finish ([], stream)
    in
      Option.mapPartial first (past init stream)
    end
end
