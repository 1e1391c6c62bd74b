structure ParserComb : PARSER_COMB =
struct
  type ('a, 'strm) parser = (char, 'strm) StringCvt.reader -> ('a, 'strm) StringCvt.reader

  fun result x _ stream = SOME (x, stream)
  fun failure _ _ = NONE

  fun bind (parser, continue) getc stream =
    case parser getc stream of
      SOME (x, rest) => continue x getc rest
    | NONE => NONE

  fun or (first, second) getc stream =
    case first getc stream of
      NONE => second getc stream
    | parsed => parsed

  fun or' parsers = foldr or failure parsers
  fun wrap (parser, f) = bind (parser, result o f)
  fun seqWith f (first, second) = bind (first, fn x => wrap (second, fn y => f (x, y)))
  fun seq parsers = seqWith (fn pair => pair) parsers
  fun option parser = or (wrap (parser, SOME), result NONE)
  fun join parser = bind (parser, fn SOME x => result x | NONE => failure)
  fun eatChar wanted = bind (fn getc => getc, fn c => if wanted c then result c else failure)
  fun char c = eatChar (fn found => found = c)
  fun skipBefore skipped parser getc stream = parser getc (StringCvt.dropl skipped getc stream)

  fun string text getc stream =
    let
      fun from (i, stream) =
        if i = size text then SOME (text, stream)
        else
          case getc stream of
            SOME (c, rest) => if c = String.sub (text, i) then from (i + 1, rest) else NONE
          | NONE => NONE
    in
      from (0, stream)
    end

  fun zeroOrMore parser getc stream =
    let
      fun more (items, stream) =
        case parser getc stream of
          SOME (x, rest) => more (x :: items, rest)
        | NONE => SOME (rev items, stream)
    in
      more ([], stream)
    end

  fun oneOrMore parser = seqWith op:: (parser, zeroOrMore parser)
  fun token wanted = wrap (oneOrMore (eatChar wanted), implode)
end
