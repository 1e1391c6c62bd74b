structure AwkSyntax : REGEXP_PARSER =
struct
  open RegExpSyntax
  exception Malformed

  fun scan getc stream =
    let
      fun required (SOME x) = x
        | required NONE = raise Malformed
      fun past c stream =
        case getc stream of
          SOME (found, rest) => if found = c then SOME rest else NONE
        | NONE => NONE

      (* Reads from one to `most` digits. *)
      fun number (radix, isDigit, most) stream =
        let
          fun more (digits, stream) =
            case (length digits < most, getc stream) of
              (true, SOME (c, rest)) =>
                if isDigit c then more (c :: digits, rest) else (digits, stream)
            | _ => (digits, stream)
          val (digits, rest) = more ([], stream)
        in
          Option.map
            (fn n => (n, rest))
            (StringCvt.scanString (Int.scan radix) (implode (rev digits)))
        end
      val count = number (StringCvt.DEC, Char.isDigit, 9)
      fun coded (n, rest) = if n > Char.maxOrd then raise Malformed else (chr n, rest)
      fun isOctal c = c >= #"0" andalso c <= #"7"

      fun escape stream =
        case required (getc stream) of
          (#"b", rest) => (#"\b", rest)
        | (#"f", rest) => (#"\f", rest)
        | (#"n", rest) => (#"\n", rest)
        | (#"r", rest) => (#"\r", rest)
        | (#"t", rest) => (#"\t", rest)
        | (#"x", rest) => coded (required (number (StringCvt.HEX, Char.isHexDigit, 2) rest))
        | (c, rest) =>
            if isOctal c then coded (required (number (StringCvt.OCT, isOctal, 3) stream))
            else (c, rest)

      fun member stream =
        case required (getc stream) of
          (#"\\", rest) => escape rest
        | plain => plain

      (* A `]` may be the first member, and a `-` the first or the last. *)
      fun members (set, stream) =
        let
          val (low, rest) = member stream
          val (high, rest) =
            case past #"-" rest of
              SOME after => if isSome (past #"]" after) then (low, rest) else member after
            | NONE => (low, rest)
          val set = if high < low then set else addRange (set, low, high)
        in
          case past #"]" rest of
            SOME rest => (set, rest)
          | NONE => members (set, rest)
        end

      fun class (make, stream) =
        case members (CharSet.empty, stream) of (set, rest) => (make set, rest)

      fun interval (r, stream) =
        let
          val (least, rest) = required (count stream)
          val (most, rest) =
            case past #"," rest of
              NONE => (SOME least, rest)
            | SOME rest =>
                case count rest of
                  SOME (n, rest) => (SOME n, rest)
                | NONE => (NONE, rest)
        in
          (Interval (r, least, most), required (past #"}" rest))
        end

      fun repeated (r, stream) =
        case getc stream of
          SOME (#"*", rest) => repeated (closure r, rest)
        | SOME (#"+", rest) => repeated (posClosure r, rest)
        | SOME (#"?", rest) => repeated (optional r, rest)
        | SOME (#"{", rest) => repeated (interval (r, rest))
        | _ => (r, stream)

      fun atom (#"(", rest) =
            (case alternatives rest of (r, rest) => (Group r, required (past #")" rest)))
        | atom (#"[", rest) =
            (case past #"^" rest of
               SOME rest => class (NonmatchSet, rest)
             | NONE => class (MatchSet, rest))
        | atom (#"\\", rest) = (case escape rest of (c, rest) => (Char c, rest))
        | atom (#".", rest) = (NonmatchSet (CharSet.fromList [#"\000", #"\n"]), rest)
        | atom (#"^", rest) = (Begin, rest)
        | atom (#"$", rest) = (End, rest)
        | atom (c, rest) = if Char.contains "*+?]" c then raise Malformed else (Char c, rest)
      and sequence (items, stream) =
        case getc stream of
          NONE => (rev items, stream)
        | SOME (c, rest) =>
            if c = #"|" orelse c = #")" then (rev items, stream)
            else case repeated (atom (c, rest)) of (r, rest) => sequence (r :: items, rest)
      and branches (earlier, stream) =
        let
          val (items, rest) = sequence ([], stream)
        in
          case (getc rest, items, earlier) of
            (SOME (#"|", rest), _, _) => branches (Concat items :: earlier, rest)
          | (NONE, [], _) => raise Malformed
          | (NONE, [r], []) => (r, rest)
          | (NONE, _, []) => (Concat items, rest)
          | _ => (Alt (rev (Concat items :: earlier)), rest)
        end
      and alternatives stream = branches ([], stream)
    in
      SOME (alternatives stream) handle Malformed => NONE
    end
end
