(* What strings and substrings share, over ranges of characters of any width. *)
structure TextRange =
struct
  type 'c text = 'c vector * int64 * int64

  local
    open Prim Index

    fun bytesPerChar (_ : 'c vector) = CharCode.bits (NONE : 'c option) div 8

    (* How many of the `count` characters from s[i] and from t[j] agree, a word at a time. *)
    fun agreeing (s : ''c vector, i, t : ''c vector, j, count) =
      let
        val perWord = 8 div bytesPerChar s
        fun word (v, k) = (_prim "peek" : ''c vector * int64 -> word64;) (v, k * bytesPerChar s)
        fun byChar k =
          if k < count andalso vectorGet (s, i + k) = vectorGet (t, j + k) then byChar (k + 1)
          else k
        fun byWord k =
          if k + perWord <= count andalso word (s, i + k) = word (t, j + k) then
            byWord (k + perWord)
          else byChar k
      in
        byWord 0
      end

    fun occursAt (pattern, s, at) = agreeing (pattern, 0, s, at, length pattern) = length pattern
  in
    fun compare ((s, i, sStop) : ''c text, (t, j, tStop) : ''c text) =
      let
        val (m, n) = (sStop - i, tStop - j)
        val shorter = if m < n then m else n
        val k = agreeing (s, i, t, j, shorter)
      in
        if k < shorter then
          if TextOrder.< (vectorGet (s, i + k), vectorGet (t, j + k)) then LESS else GREATER
        else if m < n then LESS
        else if m = n then EQUAL
        else GREATER
      end

    fun isPrefix pattern (s, start, stop) =
      length pattern <= stop - start andalso occursAt (pattern, s, start)

    fun isSuffix pattern (s, start, stop) =
      length pattern <= stop - start andalso occursAt (pattern, s, stop - length pattern)

    (* The index in s of the pattern's first occurrence in the range, or ~1. *)
    fun search (pattern : 'c vector) ((s, start, stop) : 'c text) =
      let
        val bytes = _prim "cast" : 'c vector -> string;
      in
        (_import "simile_text_search" : string * int64 * int64 * string * int64 * int64 -> int64;)
          (bytes s, start, stop, bytes pattern, length pattern, bytesPerChar s)
      end

    fun isSubstring pattern text = search pattern text >= 0

    (* The pieces between delimiters, each passed through `make`. *)
    fun split {keepEmpty} make isDelimiter ((s, start, stop) : 'c text) =
      let
        fun loop (from, i) =
          if i = stop then (if keepEmpty orelse from < i then [make (s, from, i)] else [])
          else if not (isDelimiter (vectorGet (s, i))) then loop (from, i + 1)
          else if keepEmpty orelse from < i then make (s, from, i) :: loop (i + 1, i + 1)
          else loop (i + 1, i + 1)
      in
        loop (start, start)
      end

    (* Once a continuation shares the buffer, the pieces go into the list `late`, as in Fill. *)
    fun translate (f : 'c -> 'd vector) ((s, start, stop) : 'c text) : 'd vector =
      let
        val mark = Reentry.mark ()
        fun loop (i, buffer : 'd array, used, late) =
          if i < stop then
            let
              val piece = f (vectorGet (s, i))
              val needed = used + length piece
            in
              if Reentry.isPossible mark then loop (i + 1, buffer, used, piece :: late)
              else
                let
                  val buffer =
                    if needed <= length buffer then buffer else Fill.enlarge (buffer, used, needed)
                in
                  if length piece = 1 then set (buffer, used, vectorGet (piece, 0))
                  else copy (buffer, used, piece, 0, length piece);
                  loop (i + 1, buffer, needed, late)
                end
            end
          else if Reentry.isPossible mark then
            Build.concat (Build.extract (buffer, 0, used) :: rev late)
          else if used = length buffer then freeze buffer
          else Build.extract (buffer, 0, used)
      in
        loop (start, arrayNew (stop - start), 0, [])
      end

    fun concatWith (toText : 'a -> 'c text) (separator : 'c vector) items : 'c vector =
      case items of
        [] => freeze (arrayNew 0)
      | first :: rest =>
          let
            fun size item = let val (_, start, stop) = toText item in stop - start end
            val a = arrayNew (foldl (fn (x, n) => n + length separator + size x) (size first) rest)
            fun put ((s, start, stop), at) =
              (copy (a, at, s, start, stop - start); at + stop - start)
            fun putNext (item, at) = put (toText item, put (Range.full separator, at))
          in
            ignore (foldl putNext (put (toText first, 0)) rest);
            freeze a
          end
  end
end
