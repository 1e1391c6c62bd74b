(* Regular expressions as a nondeterministic automaton. *)
structure RegExpNfa =
struct
  structure S = RegExpSyntax

  (* What a path does to the match tree. A repetition keeps only its last round's groups. *)
  datatype note = OpenGroup | CloseGroup | OpenLoop | NextRound | CloseLoop

  (* Each int is a node that comes next. A Choose has its branches, which all end at one Join, and
     the node after that Join. *)
  datatype node =
      Step of (char -> bool) * int
    | Prefer of int * int
    | Choose of int list * int
    | Join of int
    | Note of note * int
    | AtBegin of int
    | AtEnd of int
    | Accept of int (* The rule. *)

  type nfa = {nodes : node vector, starts : int list}

  val mostNodes = 1000000

  fun hasGroup (S.Group _) = true
    | hasGroup (S.Alt rs) = List.exists hasGroup rs
    | hasGroup (S.Concat rs) = List.exists hasGroup rs
    | hasGroup (S.Interval (r, _, _)) = hasGroup r
    | hasGroup _ = false

  fun compile rules : nfa =
    let
      val nodes = DynamicArray.array (32, Accept 0)
      fun add node =
        case DynamicArray.bound nodes + 1 of
          id =>
            if id = mostNodes then raise S.CannotCompile
            else (DynamicArray.update (nodes, id, node); id)

      (* Adds the nodes for `r` and then `next`, and returns the first. *)
      fun build (r, next) =
        case r of
          S.Char c => add (Step (fn found => found = c, next))
        | S.MatchSet set => add (Step (fn c => S.CharSet.member (set, c), next))
        | S.NonmatchSet set => add (Step (fn c => not (S.CharSet.member (set, c)), next))
        | S.Begin => add (AtBegin next)
        | S.End => add (AtEnd next)
        | S.Group r => add (Note (OpenGroup, build (r, add (Note (CloseGroup, next)))))
        | S.Concat rs => foldr build next rs
        | S.Alt [r] => build (r, next)
        | S.Alt rs =>
            (case add (Join next) of join => add (Choose (map (fn r => build (r, join)) rs, next)))
        | S.Interval (r, least, most) =>
            if least < 0 orelse getOpt (most, least) < least then raise S.CannotCompile
            else interval (r, least, most, next)

      (* All but the last of the required rounds stand alone, each with its own groups. *)
      and interval (r, least, most, next) =
        let
          val isNoted = hasGroup r
          fun note (what, next) = if isNoted then add (Note (what, next)) else next
          fun round next = note (NextRound, build (r, next))
          val exit = note (CloseLoop, next)
          fun optional (0, next) = next
            | optional (n, next) = optional (n - 1, add (Prefer (round next, exit)))
          fun copies (n, next) = if n <= 0 then next else copies (n - 1, build (r, next))
          val loop =
            case most of
              SOME most =>
                (if least = 0 then fn rest => rest else round) (optional (most - least, exit))
            | NONE =>
                let
                  val again = add (Accept 0)
                  val body = round again
                in
                  DynamicArray.update (nodes, again, Prefer (body, exit));
                  if least = 0 then again else body
                end
        in
          copies (least - 1, note (OpenLoop, loop))
        end

      val (_, starts) =
        foldl (fn (r, (i, starts)) => (i + 1, build (r, add (Accept i)) :: starts)) (0, []) rules
    in
      {nodes = DynamicArray.toVector nodes, starts = rev starts}
    end
end
