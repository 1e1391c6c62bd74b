(* Functional input streams. A stream is a place in a chain of chunks, each the result of one read;
   an empty chunk after the first is an end-of-stream. The place after a chunk's last element
   stands for the start of the next chunk, which is read only when somebody looks.

   'e is the type of elements, 'p of positions, and 'o says where the stream came from. *)
structure Instream =
struct
  local
    open Index
  in
    datatype state = Active | Truncated | Closed

    (* A read is told how many elements are wanted, as a hint. It gives some, and the position where
       they start if that is known. *)
    type ('e, 'p, 'o) source =
      {name : string,
       origin : 'o,
       state : state ref,
       read : int64 -> 'e vector * 'p option,
       close : unit -> unit}

    datatype ('e, 'p, 'o) chunk =
      Chunk of {data : 'e vector,
                start : 'p option,
                next : ('e, 'p, 'o) chunk option ref,
                source : ('e, 'p, 'o) source}

    type ('e, 'p, 'o) t = ('e, 'p, 'o) chunk * int64

    fun dataOf (Chunk {data, ...}) = data
    fun sizeOf chunk = Prim.length (dataOf chunk)
    fun sourceOf (Chunk {source, ...}, _ : int64) = source

    fun newChunk (source, (data, start)) =
      Chunk {data = data, start = start, next = ref NONE, source = source}
    fun emptyChunk source = newChunk (source, (Prim.freeze (Prim.arrayNew 0), NONE))

    fun new ({name, origin, read, close}, initial) : ('e, 'p, 'o) t =
      let
        val source = {name = name, origin = origin, state = ref Active, read = read, close = close}
      in
        (newChunk (source, (initial, NONE)), 0)
      end

    fun fail (source : ('e, 'p, 'o) source, function, cause) =
      raise IO.Io {name = #name source, function = function, cause = cause}

    fun extend (Chunk {next, source, ...}, contents) =
      let
        val chunk = newChunk (source, contents)
      in
        next := SOME chunk;
        chunk
      end

    fun following (chunk as Chunk {next, source, ...}, wanted, function) =
      case (!next, !(#state source)) of
        (SOME chunk, _) => chunk
      | (NONE, Active) =>
          extend (chunk, #read source wanted handle cause => fail (source, function, cause))
      | (NONE, _) => emptyChunk source

    (* The same stream with an element in view, or else the stream after its end-of-stream. *)
    fun settle ((chunk, i), wanted, function) =
      if i < sizeOf chunk then (chunk, i)
      else (Prim.rare (); (following (chunk, wanted, function), 0))

    fun isSpent (chunk, i) = i >= sizeOf chunk
    fun endOfStream stream = isSpent (settle (stream, 1, "endOfStream"))

    fun input1 (chunk, i) =
      if i < sizeOf chunk then SOME (Prim.vectorGet (dataOf chunk, i), (chunk, i + 1))
      else
        let
          val chunk = (Prim.rare (); following (chunk, 1, "input1"))
        in
          if sizeOf chunk = 0 then NONE else SOME (Prim.vectorGet (dataOf chunk, 0), (chunk, 1))
        end

    fun piece (chunk, from, upTo) =
      if from = 0 andalso upTo = sizeOf chunk then dataOf chunk
      else Build.extract (dataOf chunk, from, upTo - from)

    fun join [piece] = piece
      | join reversed = Build.concat (rev reversed)

    fun input stream =
      let
        val (chunk, i) = settle (stream, 1, "input")
      in
        (piece (chunk, i, sizeOf chunk), (chunk, sizeOf chunk))
      end

    (* Reads `wanted` elements, or those up to and past an end-of-stream. *)
    fun gather (stream, wanted, function) =
      let
        fun loop (stream, 0, pieces) = (join pieces, stream)
          | loop (stream, wanted, pieces) =
              let
                val (chunk, i) = settle (stream, wanted, function)
                val upTo = if wanted < sizeOf chunk - i then i + wanted else sizeOf chunk
              in
                if upTo = i then (join pieces, (chunk, i))
                else loop ((chunk, upTo), wanted - (upTo - i), piece (chunk, i, upTo) :: pieces)
              end
      in
        loop (stream, wanted, [])
      end

    (* One more than a vector holds, so that an endless stream ends in Size. *)
    fun inputAll stream = gather (stream, Prim.fromInt Prim.maxLen + 1, "inputAll")
    fun inputN (stream, n) = if n < 0 then raise Size else gather (stream, Prim.index n, "inputN")

    (* Gives "" and the stream after the end-of-stream if there is no line. An end-of-stream that
       ends a last line stays for the next call. *)
    fun inputLine stream =
      let
        fun loop (stream, pieces) =
          let
            val (chunk, from) = settle (stream, 1, "inputLine")
            val data = dataOf chunk
            val i =
              (_import "simile_find_byte" : string * int64 * int64 * char -> int64;)
                (data, from, Prim.length data, #"\n")
          in
            if i < Prim.length data then
              (join (piece (chunk, from, i + 1) :: pieces), (chunk, i + 1))
            else if from < i then loop ((chunk, i), piece (chunk, from, i) :: pieces)
            else if null pieces then ("", (chunk, from))
            else (join ("\n" :: pieces), stream)
          end
      in
        loop (stream, [])
      end

    (* `tryRead` is like the source's `read`, but gives NONE rather than block. *)
    fun canInput (tryRead, (chunk, i), n) =
      let
        val source = sourceOf (chunk, i)
        fun tryFollowing (chunk as Chunk {next, ...}) =
          if isSome (!next) orelse !(#state source) <> Active then
            SOME (following (chunk, 1, "canInput"))
          else
            case tryRead () handle cause => fail (source, "canInput", cause) of
              SOME contents => SOME (extend (chunk, contents))
            | NONE => NONE
        fun loop (chunk, count) =
          if count > 0 andalso count >= Prim.index n then SOME n
          else
            case tryFollowing chunk of
              NONE => if count = 0 then NONE else SOME (Prim.toInt count)
            | SOME chunk =>
                if sizeOf chunk = 0 then SOME (Prim.toInt count)
                else loop (chunk, count + sizeOf chunk)
      in
        if n < 0 then raise Size else loop (chunk, sizeOf chunk - i)
      end

    fun closeIn stream =
      let
        val source as {state, close, ...} = sourceOf stream
      in
        if !state = Closed then ()
        else (state := Closed; close () handle cause => fail (source, "closeIn", cause))
      end

    fun activeSource (stream, function) =
      let
        val source = sourceOf stream
      in
        if !(#state source) = Active then source else fail (source, function, IO.ClosedStream)
      end

    (* Stops the stream from reading, and gives its origin and what it has read ahead. *)
    fun truncate stream =
      let
        val {state, origin, ...} = activeSource (stream, "getReader")
      in
        state := Truncated;
        (origin, #1 (inputAll stream))
      end

    (* How many elements have been read from the source beyond this place. *)
    fun readAhead (chunk, i) =
      let
        fun loop (Chunk {data, next, ...}, count) =
          case !next of
            SOME chunk => loop (chunk, count + Prim.length data)
          | NONE => count + Prim.length data
      in
        loop (chunk, 0) - i
      end
  end
end
