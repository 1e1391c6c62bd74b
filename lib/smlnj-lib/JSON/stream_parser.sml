structure JSONStreamParser =
struct
  local structure Sources : JSON_SOURCES = JSONSources in open Sources end

  type 'ctx callbacks =
    {null : 'ctx -> 'ctx,
     boolean : 'ctx * bool -> 'ctx,
     integer : 'ctx * IntInf.int -> 'ctx,
     float : 'ctx * real -> 'ctx,
     string : 'ctx * string -> 'ctx,
     startObject : 'ctx -> 'ctx,
     objectKey : 'ctx * string -> 'ctx,
     endObject : 'ctx -> 'ctx,
     startArray : 'ctx -> 'ctx,
     endArray : 'ctx -> 'ctx,
     error : 'ctx * string -> unit}

  local
    (* The context is in a cell, so that an error can be reported with the latest one. *)
    type 'ctx state = 'ctx callbacks * 'ctx ref

    fun event select (state as (callbacks, context) : 'ctx state) =
      (context := select callbacks (!context); state)

    fun eventWith select (state, x) =
      event (fn callbacks => fn context => select callbacks (context, x)) state

    structure Grammar =
      JSONGrammarFn
        (type 'ctx state = 'ctx state
         fun scalar (state : 'ctx state, JSON.BOOL b) = eventWith #boolean (state, b)
           | scalar (state, JSON.INT n) = eventWith #integer (state, n)
           | scalar (state, JSON.FLOAT r) = eventWith #float (state, r)
           | scalar (state, JSON.STRING s) = eventWith #string (state, s)
           | scalar (state, _) = event #null state
         fun startArray state = event #startArray state
         fun endArray state = event #endArray state
         fun startObject state = event #startObject state
         fun objectKey (state, key) = eventWith #objectKey (state, key)
         fun endObject state = event #endObject state)

    fun read (callbacks : 'ctx callbacks, initial) source =
      let
        val context = ref initial
      in
        !(#2 (Grammar.read (source, (callbacks, context))))
        handle JSONLexer.Syntax message =>
          (#error callbacks (!context, message); raise Fail message)
      end
  in
    fun parse callbacks (source, context) = read (callbacks, context) (JSONSources.reveal source)
    fun parseFile callbacks (path, context) = JSONSource.withFile path (read (callbacks, context))
  end
end
