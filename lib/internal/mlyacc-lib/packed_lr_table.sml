(* LrTable, with the lookups that only its own parser uses. They work on one flat array. *)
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

  (* The parser knows a state by its place, which is where its row starts in `cells`. A row has
     `width` codes of actions, of which the last is for every token from there on, and then a place
     for each nonterminal. A state that can only reduce has no row, and its place is that action's
     code. So many steps of a parse read no row, and fewer rows compete for the cache. *)
  datatype table =
    Table of {actions : ((term, action) pairlist * action) array,
              gotos : (nonterm, state) pairlist array,
              numStates : int,
              numRules : int,
              initialState : state,
              initialPlace : int,
              width : int,
              shapes : (nonterm * int) vector,
              cells : Int32.int array}

  (* A reduction's code is negative, and a shift's is its target's place plus `shiftBias`. *)
  val errorCode = 0
  val acceptCode = 1
  val shiftBias = 0x10000000
  fun reductionCode rule = ~1 - rule

  fun foldPairs _ result EMPTY = result
    | foldPairs f result (PAIR (key, value, rest)) = foldPairs f (f (key, value, result)) rest
  fun appPairs f = foldPairs (fn (key, value, ()) => f (key, value)) ()
  fun lookup (key, pairs) =
    foldPairs
      (fn (k, v, NONE) => if k = key then SOME v else NONE | (_, _, found) => found)
      NONE pairs

  (* A row past the last state has each rule's nonterminal and length, if the parser takes steps. *)
  fun shapesIn (gotos, numStates) =
    let
      val row = if Array.length gotos = numStates + 1 then Array.sub (gotos, numStates) else EMPTY
      fun add (nonterm, STATE length, shapes) = (nonterm, length) :: shapes
    in
      Vector.fromList (rev (foldPairs add [] row))
    end

  fun mkLrTable {actions, gotos, numStates, numRules, initialState = STATE initial} =
    let
      fun widen ((pairs, _), width) =
        foldPairs (fn (T term, _, width) => Int.max (width, term + 2)) width pairs
      val width = Array.foldl widen 1 actions
      val size = ref 0
      fun place state =
        case (Array.sub (actions, state), Array.sub (gotos, state)) of
          ((EMPTY, REDUCE rule), EMPTY) => reductionCode rule
        | (_, pairs) =>
            !size
            before size :=
                     !size + width + foldPairs (fn (NT n, _, most) => Int.max (most, n + 1)) 0 pairs
      val places = Vector.tabulate (numStates, place)
      fun placeOf (STATE state) = Vector.sub (places, state)

      fun encode (REDUCE rule) = reductionCode rule
        | encode (SHIFT state) = shiftBias + placeOf state
        | encode ACCEPT = acceptCode
        | encode ERROR = errorCode
      val cells = Array.array (!size, 0)
      fun fill (state, row) =
        let
          fun store (column, number) = Array.update (cells, row + column, Int32.fromInt number)
          val (pairs, default) = Array.sub (actions, state)
          val code = Int32.fromInt (encode default)
        in
          ArraySlice.modify (fn _ => code) (ArraySlice.slice (cells, row, SOME width));
          appPairs (fn (T term, action) => store (term, encode action)) pairs;
          appPairs
            (fn (NT n, target) => store (width + n, placeOf target))
            (Array.sub (gotos, state))
        end
    in
      Vector.appi (fn (state, place) => if place >= 0 then fill (state, place) else ()) places;
      Table {actions = actions,
             gotos = gotos,
             numStates = numStates,
             numRules = numRules,
             initialState = STATE initial,
             initialPlace = placeOf (STATE initial),
             width = width,
             shapes = shapesIn (gotos, numStates),
             cells = cells}
    end

  fun numStates (Table table) = #numStates table
  fun numRules (Table table) = #numRules table
  fun initialState (Table table) = #initialState table
  fun describeActions (Table table) (STATE state) = Array.sub (#actions table, state)
  fun describeGoto (Table table) (STATE state) = Array.sub (#gotos table, state)

  fun action table (state, term) =
    case describeActions table state of (pairs, default) => getOpt (lookup (term, pairs), default)
  fun goto table (state, nonterm) =
    case lookup (nonterm, describeGoto table state) of
      SOME target => target
    | NONE => raise Goto (state, nonterm)

  fun takesSteps (Table {shapes, numRules, ...}) =
    numRules > 0 andalso Vector.length shapes = numRules
  fun shape (Table {shapes, ...}, rule) = Vector.sub (shapes, rule)

  (* From here on, a `state` holds a place. *)
  fun initialPlace (Table table) = STATE (#initialPlace table)
  fun column (Table {width, ...}, T term) = Int.min (term, width - 1)
  fun cell (Table {cells, ...}, index) = Int32.toInt (Array.sub (cells, index))

  fun actionAt (table, STATE place, column) =
    let
      val code = if place < 0 then place else cell (table, place + column)
    in
      if code < 0 then REDUCE (reductionCode code)
      else if code > acceptCode then SHIFT (STATE (code - shiftBias))
      else if code = acceptCode then ACCEPT
      else ERROR
    end

  (* The state must have a transition on the nonterminal, as it does after any reduction. *)
  fun gotoAt (table as Table {width, ...}, STATE place, NT nonterm) =
    STATE (cell (table, place + width + nonterm))
end
