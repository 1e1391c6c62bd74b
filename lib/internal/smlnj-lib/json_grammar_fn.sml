(* JSON's grammar, which reports what it reads as events. *)
functor JSONGrammarFn
  (type 'a state
   val scalar : 'a state * JSON.value -> 'a state
   val startArray : 'a state -> 'a state
   val endArray : 'a state -> 'a state
   val startObject : 'a state -> 'a state
   val objectKey : 'a state * string -> 'a state
   val endObject : 'a state -> 'a state) =
struct
  open JSONLexer

  fun passes (source, c) = next source = c andalso (skip (source, 1); true)

  fun value (source, state) =
    case next source of
      #"\"" => scalar (state, JSON.STRING (string source))
    | #"[" =>
        (case (skip (source, 1); startArray state) of
           state => if passes (source, #"]") then endArray state else elements (source, state))
    | #"{" =>
        (case (skip (source, 1); startObject state) of
           state => if passes (source, #"}") then endObject state else fields (source, state))
    | #"n" => (literal (source, "null"); scalar (state, JSON.NULL))
    | #"t" => (literal (source, "true"); scalar (state, JSON.BOOL true))
    | #"f" => (literal (source, "false"); scalar (state, JSON.BOOL false))
    | c =>
        if Char.isDigit c orelse c = #"-" then scalar (state, number source)
        else fail (source, "invalid character")

  and elements (source, state) =
    case (value (source, state), next source) of
      (state, #",") => (skip (source, 1); elements (source, state))
    | (state, #"]") => (skip (source, 1); endArray state)
    | _ => fail (source, "invalid array syntax; expected ',' or ']'")

  and fields (source, state) =
    let
      val key =
        if next source = #"\"" then string source
        else fail (source, "invalid object syntax; expected key")
      val () =
        if passes (source, #":") then () else fail (source, "invalid object syntax; expected ':'")
    in
      case (value (source, objectKey (state, key)), next source) of
        (state, #",") => (skip (source, 1); fields (source, state))
      | (state, #"}") => (skip (source, 1); endObject state)
      | _ => fail (source, "invalid object syntax; expected ',' or '}'")
    end

  (* Raises Syntax on bad input. A byte-order mark may come first. *)
  fun read (source : source, state) =
    if !(#isOpen source) then (ignore (accept (source, "\239\187\191")); value (source, state))
    else raise Fail "closed JSON source"
end
