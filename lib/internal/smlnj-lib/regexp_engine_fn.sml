(* Every engine finds the leftmost longest match with one automaton, in time linear in the text.
   They differ only in what their namesakes in SML/NJ report. *)
functor RegExpEngineFn
  (val reportsGroups : bool
   val byLines : bool
   val prefersLastRule : bool) :> REGEXP_ENGINE =
struct
  open RegExpDfa

  (* For each rule, its first node if its groups are wanted. *)
  type regexp = {dfa : dfa, grouped : int option vector}
  type 'a match = {pos : 'a, len : int} MatchTree.match_tree

  fun compileAll rules : regexp =
    let
      val nfa = RegExpNfa.compile rules
      fun grouped (r, first) = if reportsGroups andalso hasGroup r then SOME first else NONE
    in
      {dfa = new (nfa, byLines),
       grouped = Vector.fromList (ListPair.map grouped (rules, #starts nfa))}
    end

  fun compile r = compileAll [r]

  (* The rule that has matched in a state, given what the stream has next. *)
  fun matched (rule, ruleAtEnd, SOME (c, _)) = if byLines andalso c = #"\n" then ruleAtEnd else rule
    | matched (_, ruleAtEnd, NONE) = ruleAtEnd

  (* Returns the rule, length and rest of the longest match, and how far it had to look. *)
  fun longest (dfa, getc, first, stream) =
    let
      fun run (state as State {rule, ruleAtEnd, moves, ...},
               stream,
               i : int64,
               bestRule,
               length,
               rest) =
            (case getc stream of
               NONE =>
                 if ruleAtEnd = noRule then (bestRule, length, rest, i)
                 else (ruleAtEnd, i, stream, i)
             | next as SOME (c, after) =>
                 case (matched (rule, ruleAtEnd, next), move (dfa, state, moves, c)) of
                   (rule, state) =>
                     if rule = noRule then
                       run (state, after, Index.+ (i, 1), bestRule, length, rest)
                     else run (state, after, Index.+ (i, 1), rule, i, stream))
        | run (_, _, i, bestRule, length, rest) = (bestRule, length, rest, i)
    in
      case run (first, stream, 0, noRule, 0, stream) of
        (rule, length, rest, looked) => (rule, Prim.toInt length, rest, looked)
    end

  fun tree ({dfa, grouped} : regexp, getc, rule, stream, length, atBegin) =
    MatchTree.Match
      ({pos = stream, len = length},
       case Vector.sub (grouped, rule) of
         SOME first => RegExpGroups.find (#nfa dfa, first) getc (stream, length, atBegin)
       | NONE => [])

  fun matchAt (regexp as {dfa, ...} : regexp, getc, stream, atBegin) =
    case longest (dfa, getc, start (dfa, atBegin), stream) of
      (rule, length, rest, _) =>
        if rule = noRule then NONE
        else SOME (rule, tree (regexp, getc, rule, stream, length, atBegin), rest)

  (* Finds where the first match starts by trying all places at once. Each attempt has a state and
     its starting place, and of two in the same state only the earlier matters. *)
  fun leftmost (dfa, getc, stream, atBegin) =
    let
      fun advance (_, [], moved, best) = (rev moved, best)
        | advance (next,
                   (state as State {rule, ruleAtEnd, moves, ...}, place) :: later,
                   moved,
                   best) =
            if matched (rule, ruleAtEnd, next) <> noRule then (rev moved, SOME place)
            else
              let
                fun isTaken own =
                  List.exists (fn (State {moves, ...}, _) => moves = own | _ => false) moved
              in
                case Option.map (fn (c, _) => move (dfa, state, moves, c)) next of
                  SOME (state as State {moves, ...}) =>
                    advance (next,
                             later,
                             if isTaken moves then moved else (state, place) :: moved,
                             best)
                | _ => advance (next, later, moved, best)
              end
        | advance (next, _ :: later, moved, best) = advance (next, later, moved, best)
      fun run (attempts, stream, atBegin, best) =
        let
          val next = getc stream
          val attempts =
            if isSome best then attempts else attempts @ [(start (dfa, atBegin), (stream, atBegin))]
        in
          case (advance (next, attempts, [], best), next) of
            (([], best as SOME _), _) => best
          | ((_, best), NONE) => best
          | ((attempts, best), SOME (c, rest)) => run (attempts, rest, endsLine (dfa, c), best)
        end
    in
      run ([], stream, atBegin, NONE)
    end

  fun withoutRule found = Option.map (fn (_, tree, rest) => (tree, rest)) found
  fun prefix regexp getc stream = withoutRule (matchAt (regexp, getc, stream, true))

  (* Passes over the places, in the middle of a line, where no match is known to start: those
     whose first move is dead, or leads where the attempt that has just `failed` also went. *)
  fun skip (dfa, getc, stream, failed) =
    case start (dfa, false) of
      State {ruleAtEnd, moves, ...} =>
        let
          fun next (moves, c) = if byLines andalso c = #"\n" then Unknown else knownMove (moves, c)
          fun overDead stream =
            case getc stream of
              SOME (c, rest) =>
                (case next (moves, c) of
                   Dead => overDead rest
                 | _ => stream)
            | NONE => stream
          fun alongside (stream, failedMoves) =
            case getc stream of
              SOME (c, rest) =>
                (case (next (moves, c), next (failedMoves, c)) of
                   (State {moves = own, ...}, State {moves = other, ...}) =>
                     if own = other then alongside (rest, own) else stream
                 | _ => overDead stream)
            | NONE => stream
        in
          case (ruleAtEnd = noRule, failed) of
            (false, _) => stream
          | (true, State {moves, ...}) => alongside (stream, moves)
          | (true, _) => overDead stream
        end
    | _ => stream

  (* Trying one place after another is fastest, until an attempt looks this far and fails. *)
  val longestFailure : int64 = 64

  fun find (regexp as {dfa, ...} : regexp) getc stream =
    let
      fun from (stream, atBegin) = attempt (start (dfa, atBegin), stream, atBegin)
      and attempt (first, stream, atBegin) =
        case longest (dfa, getc, first, stream) of
          (rule, length, rest, looked) =>
            if rule <> noRule then SOME (tree (regexp, getc, rule, stream, length, atBegin), rest)
            else if looked > longestFailure then
              Option.mapPartial
                (fn (stream, atBegin) => withoutRule (matchAt (regexp, getc, stream, atBegin)))
                (leftmost (dfa, getc, stream, atBegin))
            else
              case getc stream of
                SOME (c, rest) =>
                  if byLines andalso c = #"\n" then from (rest, true)
                  else
                    from (skip (dfa,
                                getc,
                                rest,
                                case first of
                                  State {moves, ...} => knownMove (moves, c)
                                | _ => Dead),
                          false)
              | NONE => NONE
    in
      from (stream, true)
    end

  fun match rules =
    let
      val rules = if prefersLastRule then rev rules else rules
      val regexp = compileAll (map #1 rules)
      val actions = Vector.fromList (map #2 rules)
    in
      fn getc => fn stream =>
        Option.map
          (fn (rule, tree, rest) => (Vector.sub (actions, rule) tree, rest))
          (matchAt (regexp, getc, stream, true))
    end
end
