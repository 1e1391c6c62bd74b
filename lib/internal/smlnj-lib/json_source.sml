(* Text to parse, read a chunk at a time so that a parser never waits for more than its value. *)
structure JSONSource =
struct
  type source =
    {text : string ref,
     at : int ref,
     line : int ref,
     isOpen : bool ref,
     read : unit -> string,
     release : unit -> unit}

  fun make (text, read, release) : source =
    {text = ref text, at = ref 0, line = ref 1, isOpen = ref true, read = read, release = release}

  fun openString text = make (text, fn () => "", ignore)
  fun openStream stream = make ("", fn () => TextIO.input stream, ignore)

  fun openFile path =
    case TextIO.openIn path of
      file => make ("", fn () => TextIO.input file, fn () => TextIO.closeIn file)

  fun close ({isOpen, release, ...} : source) = (isOpen := false; release ())

  fun withFile path parse =
    case openFile path of source => Finally.run (fn () => parse source, fn () => close source)

  (* Reads another chunk, and keeps what is not yet consumed. Returns false at the end. *)
  fun refill ({text, at, read, ...} : source) =
    case read () of
      "" => false
    | chunk => (text := String.extract (!text, !at, NONE) ^ chunk; at := 0; true)

  fun peekFurther (source as {text, at, ...} : source, offset) =
    if !at + offset < size (!text) then String.sub (!text, !at + offset)
    else if refill source then peekFurther (source, offset)
    else #"\000"

  (* The character so far ahead, or NUL past the end. *)
  fun peek (source as {text = ref text, at = ref at, ...} : source, offset) =
    if at + offset < size text then Prim.vectorGet (text, Prim.fromInt (at + offset))
    else (Prim.rare (); peekFurther (source, offset))

  fun skip ({at, ...} : source, count) = at := !at + count
  fun isAtEnd (source as {text, at, ...} : source) = !at >= size (!text) andalso not (refill source)

  (* The characters must have been peeked at. *)
  fun take (source as {text, at, ...} : source, count) =
    String.substring (!text, !at, count) before skip (source, count)
end
