(* LrTable, with the lookups that only its own parser uses. They work on flat arrays of numbers. *)
structure PackedLrTable =
struct
  datatype ('a, 'b) pairlist = EMPTY | PAIR of 'a * 'b * ('a, 'b) pairlist
  datatype state = STATE of int
  datatype term = T of int
  datatype nonterm = NT of int
  datatype action =
      SHIFT of state
    | REDUCE of int
    | ACCEPT
    | ERROR
  exception Goto of state * nonterm

  (* Each state has `width` codes, and the last is for every token from there on. A state's targets
     start at its offset, less the number of its first nonterminal. *)
  datatype table =
    Table of {actions : ((term, action) pairlist * action) array,
              gotos : (nonterm, state) pairlist array,
              numStates : int,
              numRules : int,
              initialState : state,
              width : int,
              codes : Int32.int array,
              offsets : int vector,
              targets : Int32.int array}

  (* A reduction's code is its rule, and a shift's is `firstShift` less its state. *)
  val errorCode = ~1
  val acceptCode = ~2
  val firstShift = ~3
  fun encode (REDUCE rule) = rule
    | encode (SHIFT (STATE state)) = firstShift - state
    | encode ACCEPT = acceptCode
    | encode ERROR = errorCode

  fun foldPairs _ result EMPTY = result
    | foldPairs f result (PAIR (key, value, rest)) = foldPairs f (f (key, value, result)) rest
  fun store (array, index, number) = Array.update (array, index, Int32.fromInt number)
  fun fetch (array, index) = Int32.toInt (Array.sub (array, index))

  fun packActions actions =
    let
      fun widen ((pairs, _), width) =
        foldPairs (fn (T term, _, width) => Int.max (width, term + 2)) width pairs
      val width = Array.foldl widen 1 actions
      val codes = Array.array (Array.length actions * width, 0)
      fun fill (state, (pairs, default)) =
        let
          val code = Int32.fromInt (encode default)
        in
          ArraySlice.modify (fn _ => code) (ArraySlice.slice (codes, state * width, SOME width));
          foldPairs
            (fn (T term, action, ()) => store (codes, state * width + term, encode action))
            ()
            pairs
        end
    in
      Array.appi fill actions;
      (width, codes)
    end

  fun packGotos gotos =
    let
      val size = ref 0
      fun place EMPTY = 0
        | place (pairs as PAIR (NT first, _, _)) =
            let
              fun widen (NT key, _, (low, high)) = (Int.min (low, key), Int.max (high, key))
              val (low, high) = foldPairs widen (first, first) pairs
            in
              !size - low before size := !size + high - low + 1
            end
      val offsets = Vector.map place (Array.vector gotos)
      val targets = Array.array (!size, 0)
      fun fill (state, pairs) =
        foldPairs
          (fn (NT key, STATE target, ()) =>
             store (targets, Vector.sub (offsets, state) + key, target))
          ()
          pairs
    in
      Array.appi fill gotos;
      (offsets, targets)
    end

  fun mkLrTable {actions, gotos, numStates, numRules, initialState} =
    let
      val (width, codes) = packActions actions
      val (offsets, targets) = packGotos gotos
    in
      Table {actions = actions,
             gotos = gotos,
             numStates = numStates,
             numRules = numRules,
             initialState = initialState,
             width = width,
             codes = codes,
             offsets = offsets,
             targets = targets}
    end

  fun numStates (Table table) = #numStates table
  fun numRules (Table table) = #numRules table
  fun initialState (Table table) = #initialState table
  fun describeActions (Table table) (STATE state) = Array.sub (#actions table, state)
  fun describeGoto (Table table) (STATE state) = Array.sub (#gotos table, state)

  fun column (Table {width, ...}, T term) = Int.min (term, width - 1)
  fun actionIn (Table {width, codes, ...}, STATE state, column) =
    let
      val code = fetch (codes, state * width + column)
    in
      if code >= 0 then REDUCE code
      else if code <= firstShift then SHIFT (STATE (firstShift - code))
      else if code = acceptCode then ACCEPT
      else ERROR
    end
  fun action table (state, term) = actionIn (table, state, column (table, term))

  (* The state must have a transition on the nonterminal, as it does after any reduction. *)
  fun knownGoto (Table {offsets, targets, ...}, STATE state, NT nonterm) =
    STATE (fetch (targets, Vector.sub (offsets, state) + nonterm))
  fun goto table (state, nonterm) =
    if foldPairs (fn (key, _, found) => found orelse key = nonterm) false (describeGoto table state)
    then knownGoto (table, state, nonterm)
    else raise Goto (state, nonterm)
end
