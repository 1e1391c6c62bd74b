(* A deterministic automaton whose states are made as the input reaches them, so that no expression
   takes exponential time to compile. *)
structure RegExpDfa =
struct
  open RegExpNfa

  val noRule = ~1

  datatype state =
      Unknown
    | Dead
    | State of { rule : int (* The first that has matched. *)
               , ruleAtEnd : int (* Likewise, if the text or its line ends here. *)
               , nodes : int list (* Those that wait for a character or the end, or accept. *)
               , atBegin : bool
               , moves : state array
               }

  type dfa =
    { nfa : nfa
    , byLines : bool (* Whether Begin and End also match at a newline. *)
    , states : (bool * int list, state) Buckets.table
    , marks : int64 array
    , clock : int64 ref
    , starts : state array (* For the middle of the text, and for its beginning. *)
    }

  (* Past this number all states are forgotten, which bounds the memory. *)
  val mostStates = 4000

  fun new (nfa : nfa, byLines) : dfa =
    {nfa = nfa,
     byLines = byLines,
     states = Buckets.new 0,
     marks = Array.array (Vector.length (#nodes nfa), 0),
     clock = ref 0,
     starts = Array.array (2, Unknown)}

  fun nodeAt (dfa : dfa, id) = Vector.sub (#nodes (#nfa dfa), id)

  (* Follows the moves that read nothing. *)
  fun closure (dfa as {marks, clock, ...} : dfa, atBegin, atEnd, from) =
    let
      fun visit (id, found) =
        if Array.sub (marks, id) = !clock then found
        else
          case (Array.update (marks, id, !clock); nodeAt (dfa, id)) of
            Prefer (first, second) => visit (second, visit (first, found))
          | Choose (branches, _) => foldl visit found branches
          | Join next => visit (next, found)
          | Note (_, next) => visit (next, found)
          | AtBegin next => if atBegin then visit (next, found) else found
          | AtEnd next => if atEnd then visit (next, found) else id :: found
          | _ => id :: found
    in
      clock := !clock + 1;
      foldl visit [] from
    end

  fun firstRule (dfa, nodes) =
    foldl
      (fn (id, best) =>
         case nodeAt (dfa, id) of
           Accept rule => if best = noRule orelse rule < best then rule else best
         | _ => best)
      noRule nodes

  fun forget ({states, starts, ...} : dfa) =
    (Buckets.appi
       (fn (_, State {moves, ...}) => Array.modify (fn _ => Unknown) moves | _ => ())
       states;
     Buckets.clear states;
     Array.modify (fn _ => Unknown) starts)

  fun stateFor (_, _, []) = Dead
    | stateFor (dfa as {states, ...} : dfa, atBegin, from) =
        let
          val nodes = ListMergeSort.sort op> (closure (dfa, atBegin, false, from))
          val hash = foldl (fn (id, hash) => hash * 0w31 + Word.fromInt id) 0w0 nodes
          fun search (Buckets.Entry (h, key, state, rest)) =
                if h = hash andalso key = (atBegin, nodes) then state else search rest
            | search Buckets.End =
                let
                  val atEnd =
                    if List.exists
                         (fn id =>
                            case nodeAt (dfa, id) of
                              AtEnd _ => true
                            | _ => false)
                         nodes
                    then closure (dfa, atBegin, true, nodes)
                    else nodes
                  val state =
                    State {rule = firstRule (dfa, nodes),
                           ruleAtEnd = firstRule (dfa, atEnd),
                           nodes = nodes,
                           atBegin = atBegin,
                           moves = Array.array (256, Unknown)}
                in
                  if Buckets.numItems states = mostStates then forget dfa else ();
                  Buckets.add (states, hash, (atBegin, nodes), state);
                  state
                end
        in
          if null nodes then Dead else search (Buckets.chainOf (states, hash))
        end

  fun endsLine (dfa : dfa, c) = #byLines dfa andalso c = #"\n"

  fun start (dfa as {starts, nfa, ...} : dfa, atBegin) =
    let
      val slot = if atBegin then 1 else 0
    in
      case Array.sub (starts, slot) of
        Unknown =>
          (case stateFor (dfa, atBegin, #starts nfa) of
             state => (Array.update (starts, slot, state); state))
      | state => state
    end

  fun findMove (dfa, State {nodes, atBegin, moves, ...}, c) =
        let
          val waiting = if endsLine (dfa, c) then closure (dfa, atBegin, true, nodes) else nodes
          fun step (id, moved) =
            case nodeAt (dfa, id) of
              Step (accepts, next) => if accepts c then next :: moved else moved
            | _ => moved
          val state = stateFor (dfa, endsLine (dfa, c), foldl step [] waiting)
        in
          Array.update (moves, ord c, state);
          state
        end
    | findMove _ = Dead

  fun knownMove (moves, c) : state = Prim.arrayGet (moves, Prim.fromInt (ord c))

  (* `moves` are those of `state`. *)
  fun move (dfa, state, moves, c) =
    case knownMove (moves, c) of
      Unknown => (Prim.rare (); findMove (dfa, state, c))
    | next => next
end
