open JSON
fun render pretty v =
  let val buffer = CharBuffer.new 0 in
    JSONBufferPrinter.value (JSONBufferPrinter.new' {strm = buffer, pretty = pretty}, v);
    CharBuffer.contents buffer
  end
fun parse text = JSONParser.parse (JSONParser.openString text)
fun say f = print ((f () handle Fail message => message | e => JSONUtil.exnMessage e) ^ "\n")

val () = app (fn text => say (fn () => render false (parse text)))
  [ "[0, -0, -12, 123456789012345678901234567890, 1., 2.5, -1.5e-2, 0.1, 1E20]", "\239\187\191 /* c */ {\"a\":1,\r\n\"a\":[]}"
  , "\"\\u00e9\\/\\b\\ud83d\\ude00\195\169\"", "", "nul", "[1,]", "[1 2]", "[01]", "{a:1}", "{\"a\"}", "{\"a\":1", "\n\n@", "-", "1e+", "1e999"
  , "\"a", "\"\\q\"", "\"\\u12\"", "\"\\ud83d\"", "\"a\tb\"", "\"\195\"", "/* c" ]
val sample = parse "{\"a\": [1, [2], {}], \"b\": {\"x\": null, \"y\": true}}"
val () = JSONPrinter.print' {strm = TextIO.stdOut, pretty = true} sample

open JSONUtil
val () = app (fn f => say (render false o f))
  [ fn () => get (sample, [SEL "a", SUB 1, SUB 0]), fn () => get (sample, [SEL "a", SUB 3]), fn () => get (sample, [SEL "c"])
  , fn () => replace (sample, [SEL "b", SEL "y"], NULL), fn () => insert (sample, [SEL "b"], "z", INT 1)
  , fn () => append (sample, [SEL "a", FIND (fn ARRAY _ => true | _ => false)], [NULL]), fn () => append (sample, [], []) ]
val () =
  let
    open JSONDecode
    val person = dfltField "age" int 0 (reqField "name" string (succeed (fn name => fn age => name ^ Int.toString age)))
  in
    app (fn text => say (fn () => concat (decodeString (array (choose [null "-", person])) text)))
      ["[{\"name\": \"a\", \"age\": 3}, null, {\"name\": \"b\"}]", "[1]", "{}"]
  end

fun event name events = name :: events
fun eventWith name (events, _) = name :: events
val callbacks =
  { null = event "null", boolean = eventWith "bool", integer = eventWith "int", float = eventWith "float", string = eventWith "string"
  , startObject = event "{", objectKey = fn (events, key) => key :: events, endObject = event "}", startArray = event "[", endArray = event "]"
  , error = fn (events, _) => print ("after " ^ hd events ^ ": ") }
val () = app (fn text => say (fn () => String.concatWith " " (rev (JSONStreamParser.parse callbacks (JSONParser.openString text, [])))))
  ["{\"k\": [1, 2.0, \"s\", true, null]}", "[true, ?]"]

structure P = JSONBufferPrinter
val () = app (fn f => say (fn () => (f (P.new (CharBuffer.new 0)); "")))
  [fn p => (P.beginArray p; P.close p), fn p => (P.close p; P.null p), P.endArray, fn p => (P.beginObject p; P.objectKey (p, "k"); P.endObject p)]

(* Random values survive printing and parsing, also from a stream that comes a few bytes at a time. *)
val seed = Random.rand (11, 12)
fun below n = Random.randRange (0, n - 1) seed
fun text () = UTF8.implode (List.tabulate (below 6, fn _ => Word.fromInt (below (List.nth ([128, 0xd800, 0x110000], below 3)) div 0x800 * 0x800 mod 0xd800 + below 128)))
fun random depth =
  case below (if depth = 0 then 5 else 8) of
    0 => NULL
  | 1 => INT (Int.toLarge (below 2000 - 1000) * IntInf.pow (10, below 22))
  | 2 => FLOAT (real (2 * below 100000 - 99999) / Math.pow (2.0, real (1 + below 40)))
  | 3 => STRING (text ())
  | 4 => BOOL (below 2 = 0)
  | 5 => OBJECT (List.tabulate (below 4, fn _ => (text (), random (depth - 1))))
  | _ => ARRAY (List.tabulate (below 4, fn _ => random (depth - 1)))
fun trickle text =
  let
    val rest = ref (Substring.full text)
    fun read _ = let val (chunk, later) = Substring.splitAt (!rest, Int.min (1 + below 3, Substring.size (!rest))) in rest := later; Substring.string chunk end
    val reader = TextPrimIO.RD
      { name = "trickle", chunkSize = 3, readVec = SOME read, readArr = NONE, readVecNB = NONE, readArrNB = NONE, block = NONE, canInput = NONE
      , avail = fn () => NONE, getPos = NONE, setPos = NONE, endPos = NONE, verifyPos = NONE, close = ignore, ioDesc = NONE }
  in
    TextIO.mkInstream (TextIO.StreamIO.mkInstream (reader, ""))
  end
val values = List.tabulate (150, fn _ => random 3)
val source = JSONParser.openStream (trickle (String.concatWith " " (map (fn v => render (below 2 = 0) v) values)))
val () = say (fn () => Bool.toString (List.all (fn v => render false (JSONParser.parse source) = render false v) values))
val () = say (fn () => (JSONParser.close source; render false (JSONParser.parse source)))
(* RUN: simile run
[0,0,-12,123456789012345678901234567890,1,2.5,-0.014999999999999999,0.10000000000000001,1E20]
{"a":1,"a":[]}
"\u00E9/\b\uD83D\uDE00\u00E9"
Error at line 1: invalid character
Error at line 1: invalid literal identifier
Error at line 1: invalid character
Error at line 1: invalid array syntax; expected ',' or ']'
Error at line 1: invalid array syntax; expected ',' or ']'
Error at line 1: invalid object syntax; expected key
Error at line 1: invalid object syntax; expected ':'
Error at line 1: invalid object syntax; expected ',' or '}'
Error at line 3: invalid character
Error at line 1: invalid number syntax
Error at line 1: invalid number syntax
Error at line 1: number exceeds maximum number of digits
Error at line 1: unclosed string
Error at line 1: invalid escape sequence
Error at line 1: invalid Unicode escape sequence
Error at line 1: invalid Unicode surrogate pair
Error at line 1: non-printing ASCII character
Error at line 1: invalid UTF-8
Error at line 1: unclosed comment
{
    "a" : [
        1,
        [
            2
          ],
        {
          }
      ],
    "b" : {
        "x" : null,
        "y" : true
      }
  }
2
index 3 out of bounds for array
no definition for field "c" in object
{"a":[1,[2],{}],"b":{"x":null,"y":null}}
{"a":[1,[2],{}],"b":{"z":1,"x":null,"y":true}}
{"a":[1,[2,null],{}],"b":{"x":null,"y":true}}
expected array, but found object
a3-b0
Failure: no choice
expected array, but found object
{ k [ int float string bool null ] }
after bool: Error at line 1: invalid character
premature close
closed printer
endArray not in array context
expecting value after key
true
closed JSON source
exit: 0 *)
