(* A parser's table, with each row spread out so that a lookup is an index. *)
structure LrTable :> LR_TABLE =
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

  type table =
    {actions : ((term, action) pairlist * action) array,
     gotos : (nonterm, state) pairlist array,
     actionRows : action array vector,
     gotoRows : state array vector,
     numStates : int,
     numRules : int,
     initialState : state}

  (* A row ends with one default, which stands for every key from there on. *)
  fun spread number (pairs, default) =
    let
      fun width (EMPTY, least) = least
        | width (PAIR (key, _, rest), least) = width (rest, Int.max (least, number key + 2))
      val row = Array.array (width (pairs, 1), default)
      fun fill EMPTY = row
        | fill (PAIR (key, value, rest)) = (Array.update (row, number key, value); fill rest)
    in
      fill pairs
    end

  fun lookUp (rows, STATE state, key) =
    let
      val row = Vector.sub (rows, state)
    in
      Array.sub (row, Int.min (key, Array.length row - 1))
    end

  val noState = STATE ~1

  fun mkLrTable {actions, gotos, numStates, numRules, initialState} : table =
    {actions = actions,
     gotos = gotos,
     actionRows = Vector.map (spread (fn T n => n)) (Array.vector actions),
     gotoRows = Vector.map (fn row => spread (fn NT n => n) (row, noState)) (Array.vector gotos),
     numStates = numStates,
     numRules = numRules,
     initialState = initialState}

  fun numStates (table : table) = #numStates table
  fun numRules (table : table) = #numRules table
  fun initialState (table : table) = #initialState table
  fun describeActions (table : table) (STATE state) = Array.sub (#actions table, state)
  fun describeGoto (table : table) (STATE state) = Array.sub (#gotos table, state)
  fun action (table : table) (state, T term) = lookUp (#actionRows table, state, term)

  fun goto (table : table) (state, NT nonterm) =
    let
      val target = lookUp (#gotoRows table, state, nonterm)
    in
      if target = noState then raise Goto (state, NT nonterm) else target
    end
end
