functor JSONOutputFn
  (type outstream
   val output : outstream * string -> unit
   val output1 : outstream * char -> unit) :> JSON_STREAM_OUTPUT where type outstream = outstream =
struct
  type outstream = outstream

  datatype bracket = Square | Curly

  (* What came last in the innermost open bracket. *)
  datatype last = Opening | Key | Item | Closed

  type printer =
    {out : outstream, pretty : bool, brackets : bracket list ref, depth : int ref, last : last ref}

  fun new' {strm, pretty} : printer =
    {out = strm, pretty = pretty, brackets = ref [], depth = ref 0, last = ref Opening}
  fun new out = new' {strm = out, pretty = false}

  fun newLine ({out, pretty, depth, ...} : printer, extra) =
    if pretty then output (out, StringCvt.padRight #" " (1 + 4 * !depth + extra) "\n") else ()

  fun checkOpen (printer : printer) =
    if !(#last printer) = Closed then raise Fail "closed printer" else ()

  (* Writes what separates the next item from the one before. *)
  fun separate (printer as {out, pretty, depth, last, ...} : printer) =
    (case !last of
       Key => if pretty then output (out, " : ") else output1 (out, #":")
     | Opening => if !depth > 0 then newLine (printer, 0) else ()
     | Item => if !depth > 0 then (output1 (out, #","); newLine (printer, 0)) else ()
     | Closed => checkOpen printer;
     last := Item)

  fun put (printer : printer, text) = (separate printer; output (#out printer, text))
  fun putNumber (printer, text) =
    put (printer,
         if Char.contains text #"~" then String.map (fn #"~" => #"-" | c => c) text else text)

  fun null printer = put (printer, "null")
  fun boolean (printer, b) = put (printer, Bool.toString b)
  fun int (printer, n) = putNumber (printer, Int.toString n)
  fun integer (printer, n) = putNumber (printer, IntInf.toString n)
  fun float (printer, r) = putNumber (printer, Real.fmt (StringCvt.GEN (SOME 17)) (r + 0.0))

  fun isPlain c = Char.isPrint c andalso c <> #"\"" andalso c <> #"\\"

  fun escape (0wx22 : word) = "\\\""
    | escape 0wx5c = "\\\\"
    | escape 0w8 = "\\b"
    | escape 0w9 = "\\t"
    | escape 0w10 = "\\n"
    | escape 0w12 = "\\f"
    | escape 0w13 = "\\r"
    | escape w =
        if w < 0wx10000 then "\\u" ^ StringCvt.padLeft #"0" 4 (Word.toString w)
        else escape (0wxd800 + (w - 0wx10000) div 0wx400) ^ escape (0wxdc00 + w mod 0wx400)

  fun escaped text =
    case Substring.splitl isPlain text of
      (plain, rest) =>
        Substring.string plain
        :: (case UTF8.getu Substring.getc rest of
              SOME (w, rest) => escape w :: escaped rest
            | NONE => [])

  fun string (printer as {out, ...} : printer, s) =
    let
      val text = if CharVector.all isPlain s then s else concat (escaped (Substring.full s))
    in
      separate printer;
      output1 (out, #"\"");
      output (out, text);
      output1 (out, #"\"")
    end

  fun objectKey (printer as {last, ...} : printer, key) =
    if !last = Key then raise Fail (concat ["objectKey \"", key, "\" where value was expected"])
    else (string (printer, key); last := Key)

  fun enter (printer as {out, brackets, depth, last, ...} : printer, bracket, c) =
    (separate printer;
     output1 (out, c);
     brackets := bracket :: !brackets;
     depth := !depth + 1;
     last := Opening)

  fun leave (printer as {out, brackets, depth, last, ...} : printer, bracket, c, misuse) =
    case (checkOpen printer; (!last, !brackets)) of
      (Key, _) => raise Fail "expecting value after key"
    | (_, innermost :: outer) =>
        if innermost <> bracket then raise Fail misuse
        else
          (brackets := outer;
           depth := !depth - 1;
           last := Item;
           newLine (printer, 2);
           output1 (out, c))
    | (_, []) => raise Fail misuse

  fun beginArray printer = enter (printer, Square, #"[")
  fun beginObject printer = enter (printer, Curly, #"{")
  fun endArray printer = leave (printer, Square, #"]", "endArray not in array context")
  fun endObject printer = leave (printer, Curly, #"}", "endObject not in object context")

  fun close ({out, depth, last, ...} : printer) =
    if !depth > 0 then raise Fail "premature close"
    else if !last = Closed then ()
    else (output1 (out, #"\n"); last := Closed)

  fun value (printer, JSON.NULL) = null printer
    | value (printer, JSON.BOOL b) = boolean (printer, b)
    | value (printer, JSON.INT n) = integer (printer, n)
    | value (printer, JSON.FLOAT r) = float (printer, r)
    | value (printer, JSON.STRING s) = string (printer, s)
    | value (printer, JSON.ARRAY items) =
        (beginArray printer; app (fn v => value (printer, v)) items; endArray printer)
    | value (printer, JSON.OBJECT fields) =
        (beginObject printer;
         app (fn (key, v) => (objectKey (printer, key); value (printer, v))) fields;
         endObject printer)
end
