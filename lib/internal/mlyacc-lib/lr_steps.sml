(* Parses input that has no error, without calling the parser's actions. It keeps only numbers and
   tokens, in arrays, and lists the steps at the end. src/front/yacc/README.md says what they are. *)
structure LrSteps =
struct
  datatype ('steps, 'tokens) outcome = Parsed of 'steps * 'tokens | Refused of 'tokens

  local
    open PackedLrTable

    (* A buffer doubles when a store comes just past its end. *)
    fun grow array =
      case Prim.arrayNew (2 * Prim.length array) of
        larger => (Prim.copy (larger, 0, array, 0, Prim.length array); larger)
    fun store (buffer, index, item) =
      (if index = Prim.length (!buffer) then (Prim.rare (); buffer := grow (!buffer)) else ();
       Prim.set (!buffer, index, item))
    fun fetch (buffer, index) = Prim.arrayGet (!buffer, index)

    val shift = ~1
  in
    (* `Parsed` has the tokens that remain, and `Refused` all of them again. *)
    fun parse (table, tokens, parts) =
      let
        val stack = ref (Array.array (64, initialPlace table))
        val history = ref (Array.array (1024, 0))
        val read = ref (Array.array (256, #1 (Stream.get tokens)))

        (* Adds the steps of the `count` symbols that end before `time`, and before the token `next`. *)
        fun addSteps (0, time, next, steps) = (time, next, steps)
          | addSteps (count, time, next, steps) =
              let
                val rule = Int32.toInt (fetch (history, time - 1))
                val (time, next, steps) =
                  if rule = shift then (time - 1, next - 1, steps)
                  else addSteps (#2 (shape (table, rule)), time - 1, next, steps)
              in
                addSteps (count - 1,
                          time,
                          next,
                          (STATE rule, #2 (parts (fetch (read, next)))) :: steps)
              end

        fun unread (0, tokens) = tokens
          | unread (count, tokens) =
              unread (count - 1, Stream.cons (fetch (read, count - 1), tokens))

        fun advance (tokens, next, place, top, time) =
          let
            val (token, rest) = Stream.get tokens
            val (term, value) = parts token
            val column = column (table, term)
            fun go (place, top, time) =
              case actionAt (table, place, column) of
                REDUCE rule =>
                  let
                    val (nonterm, length) = shape (table, rule)
                    val below = top - Prim.fromInt length
                    val () = Prim.checkIndex (below, top + 1)
                    val place = gotoAt (table, fetch (stack, below), nonterm)
                  in
                    store (stack, below + 1, place);
                    store (history, time, Int32.fromInt rule);
                    go (place, below + 1, time + 1)
                  end
              | SHIFT place =>
                  (store (stack, top + 1, place);
                   store (history, time, Int32.fromInt shift);
                   advance (rest, next + 1, place, top + 1, time + 1))
              | ACCEPT =>
                  Parsed (#3 (addSteps (Prim.toInt top, time, next, [(STATE shift, value)])),
                          tokens)
              | ERROR => Refused (unread (next, tokens))
          in
            store (read, next, token);
            go (place, top, time)
          end
      in
        advance (tokens, 0, initialPlace table, 0, 0)
      end
  end
end
