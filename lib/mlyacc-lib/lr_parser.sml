(* An LR parser that repairs syntax errors, after Burke and Fisher, "A Practical Method for LR and LL
   Syntactic Error Diagnosis and Recovery" (1987). It tries small edits at the bad token and at the
   15 before it, and makes the one that lets parsing go furthest.

   A point is a stack just after a shift, with the tokens that are still to come. Both are immutable,
   so the parser keeps only every 16th point, and finds the others again when there is an error. *)
structure LrParser :> LR_PARSER =
struct
  structure LrTable = LrTable
  structure Stream = Stream

  structure Token =
  struct
    structure LrTable = LrTable
    datatype ('a, 'b) token = TOKEN of LrTable.term * ('a * 'b * 'b)
    fun sameToken (TOKEN (a, _), TOKEN (b, _)) = a = b
  end

  exception ParseError

  datatype token = datatype Token.token
  datatype ('stack, 'value) outcome =
      Shifted of 'stack
    | Accepted of 'value
    | Stuck

  val window = 16

  fun topState stack = #1 (hd stack : LrTable.state * 'a)

  (* The first `count` tokens and the rest, unless one of the first is `barred`. *)
  fun split (_, 0, tokens) = SOME ([], tokens)
    | split (barred, count, tokens) =
        let
          val (token as TOKEN (term, _), rest) = Stream.get tokens
        in
          if barred (count, term) then NONE
          else
            Option.map
              (fn (others, rest) => (token :: others, rest))
              (split (barred, count - 1, rest))
        end

  fun describe (showTerminal, removed, inserted) =
    let
      fun show terms = concat (map (fn term => " " ^ showTerminal term) terms)
    in
      "syntax error: "
      ^ (case (removed, inserted) of
           ([], _) => "inserting " ^ show inserted
         | (_, []) => "deleting " ^ show removed
         | _ => "replacing " ^ show removed ^ " with " ^ show inserted)
    end

  (* `points` ends with the one at which `consume` is stuck. This reports the best edit, and returns
     the point that it gives with the points before that one, latest first. *)
  fun repair (consume, lookahead, ec, points) =
    let
      val {is_keyword, noShift, preferred_change, errtermvalue, showTerminal, terms, error} = ec
      val lookahead = Int.max (lookahead, 0)

      (* How far parsing gets beyond the token after the bad one, to which `distance` shifts lead. A
         long deletion may start past the limit, so even a `lookahead` of 0 allows one, as programs
         written for other systems expect. *)
      fun progress (point, distance) =
        let
          fun go ((stack, tokens), beyond) =
            let
              val (token, rest) = Stream.get tokens
            in
              if beyond = lookahead - 1 then beyond
              else
                case consume (stack, token) of
                  Shifted stack => go ((stack, rest), beyond + 1)
                | Accepted _ => if beyond >= 0 then lookahead else beyond
                | Stuck => beyond
            end
        in
          go (point, ~2 - distance)
        end

      val best = ref NONE
      fun bestProgress () =
        case !best of
          SOME (reached, _) => reached
        | NONE => 0

      (* Tries to put `inserted` in place of `count` tokens, none of which may be `barred`. *)
      fun try (count, barred, inserted) (index, (stack, tokens)) =
        case split (barred, count, tokens) of
          NONE => ()
        | SOME (removed, rest) =>
            let
              val (TOKEN (_, (_, left, _)), _) = Stream.get tokens
              val right = foldl (fn (TOKEN (_, (_, _, right)), _) => right) left removed
              fun insert (term, rest) =
                Stream.cons (TOKEN (term, (errtermvalue term, right, right)), rest)
              val point = (stack, foldr insert rest inserted)
              val reached = progress (point, length points - 1 - index + length inserted - count)
              (* A keyword changes the meaning more, so it needs more evidence. *)
              val needed = if List.exists is_keyword inserted then 4 else 1
              fun make () =
                (error (describe (showTerminal, map (fn TOKEN (term, _) => term) removed, inserted),
                        left,
                        right);
                 (point, rev (List.take (points, index))))
            in
              if reached >= needed andalso reached > bestProgress () then
                best := SOME (reached, make)
              else ()
            end

      fun unshiftable (_, term) = noShift term
      fun preferred (removed, inserted) =
        let
          val count = length removed
          fun differs (remaining, term) =
            noShift term orelse term <> List.nth (removed, count - remaining)
        in
          try (count, differs, inserted)
        end
      val numbered = ListPair.zip (List.tabulate (length points, fn index => index), points)
      fun everywhere edits = app (fn place => app (fn edit => edit place) edits) numbered
    in
      (* Of the edits that get equally far, the first wins. *)
      everywhere (map preferred preferred_change);
      everywhere (map (fn term => try (0, unshiftable, [term])) terms);
      everywhere (map (fn term => try (1, unshiftable, [term])) terms);
      app (fn count => everywhere [try (count, unshiftable, [])]) [1, 2, 3];
      case !best of
        SOME (_, make) => make ()
      | NONE =>
          let
            val (TOKEN (term, (_, left, right)), _) = Stream.get (#2 (List.last points))
          in
            error ("syntax error found at " ^ showTerminal term, left, right);
            raise ParseError
          end
    end

  fun parseAndRepair (table, saction, arg, void, lookahead, ec) lexer =
    let
      (* Reduces until the token is shifted, accepted or refused. *)
      fun consume (stack, TOKEN (term, value as (_, left, _))) =
        let
          val column = PackedLrTable.column (table, term)
          fun go (state, stack) =
            case PackedLrTable.actionAt (table, state, column) of
              LrTable.SHIFT next => Shifted ((next, value) :: stack)
            | LrTable.REDUCE rule =>
                let
                  val (nonterm, result, below) = saction (rule, left, stack, arg)
                  val next = PackedLrTable.gotoAt (table, topState below, nonterm)
                in
                  go (next, (next, result) :: below)
                end
            | LrTable.ACCEPT => let val (_, (result, _, _)) = hd stack in Accepted result end
            | LrTable.ERROR => Stuck
        in
          go (topState stack, stack)
        end

      (* The latest points up to the error, in order. *)
      fun replay (point as (stack, tokens), earlier) =
        let
          val (token, rest) = Stream.get tokens
          val points = point :: earlier
        in
          case consume (stack, token) of
            Shifted stack => replay ((stack, rest), points)
          | _ => rev (List.take (points, Int.min (window, length points)))
        end

      (* A checkpoint is a point with those before it that cannot be found again, since a repair came
         between. `newer` is `shifts` tokens back, and `older` is a window before that. *)
      fun run (stack, tokens, shifts, newer, older) =
        if shifts = window then run (stack, tokens, 0, ((stack, tokens), []), newer)
        else
          let
            val (token, rest) = Stream.get tokens
          in
            case consume (stack, token) of
              Shifted stack => run (stack, rest, shifts + 1, newer, older)
            | Accepted result => (result, tokens)
            | Stuck => resume (repair (consume, lookahead, ec, replay older))
          end
      and resume (checkpoint as ((stack, tokens), _)) =
        run (stack, tokens, 0, checkpoint, checkpoint)

      val (TOKEN (_, (_, start, _)), _) = Stream.get lexer
    in
      resume (([(PackedLrTable.initialPlace table, (void, start, start))], lexer), [])
    end

  (* Most input has no error, so the quick parser goes first where the generated code allows it. *)
  fun parse {table, lexer, saction, arg, void, lookahead, ec} =
    let
      val withRepairs = parseAndRepair (table, saction, arg, void, lookahead, ec)
    in
      if PackedLrTable.takesSteps table then
        case LrSteps.parse (table, lexer, fn TOKEN parts => parts) of
          LrSteps.Parsed (steps, rest) =>
            let
              val (_, (_, start, _)) = hd steps
              val (_, (result, _, _), _) = saction (LrTable.numRules table, start, steps, arg)
            in
              (result, rest)
            end
        | LrSteps.Refused tokens => withRepairs tokens
      else withRepairs lexer
    end
end
