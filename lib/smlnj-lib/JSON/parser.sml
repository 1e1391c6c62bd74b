structure JSONParser :
sig
  include JSON_SOURCES
  val parse : source -> JSON.value
  val parseFile : string -> JSON.value
end =
struct
  open JSONSources

  (* The arrays and objects that are open, each with its items so far, last first. *)
  datatype nest =
      Start
    | Finished of JSON.value
    | InArray of JSON.value list * nest
    | InObject of (string * JSON.value) list * nest
    | AtKey of string * (string * JSON.value) list * nest

  fun add (InArray (items, outer), v) = InArray (v :: items, outer)
    | add (AtKey (key, fields, outer), v) = InObject ((key, v) :: fields, outer)
    | add (_, v) = Finished v

  fun finish (InArray (items, outer)) = add (outer, JSON.ARRAY (rev items))
    | finish (InObject (fields, outer)) = add (outer, JSON.OBJECT (rev fields))
    | finish other = other

  structure Grammar =
    JSONGrammarFn
      (type 'a state = nest
       val scalar = add
       fun startArray outer = InArray ([], outer)
       val endArray = finish
       fun startObject outer = InObject ([], outer)
       fun objectKey (InObject (fields, outer), key) = AtKey (key, fields, outer)
         | objectKey (other, _) = other
       val endObject = finish)

  fun read source =
    case Grammar.read (source, Start) handle JSONLexer.Syntax message => raise Fail message of
      Finished v => v
    | _ => raise LibBase.Impossible "JSONParser.parse"

  fun parse source = read (reveal source)
  fun parseFile path = JSONSource.withFile path read
end
