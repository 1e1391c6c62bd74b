(* Finds the groups of a match whose extent is known. The search backtracks, but comes to no node
   twice at one position. An alternation prefers its longest match, and a repetition prefers
   another round. *)
structure RegExpGroups =
struct
  open RegExpNfa

  (* The trees finished so far inside a group or loop, last first. *)
  type 'a trees = {pos : 'a, len : int} MatchTree.match_tree list

  (* The groups and loops that are open: where each began, and the trees that came before it. *)
  datatype 'a nest = Outside | Inside of 'a * int * 'a trees * 'a nest

  fun apply (note, stream, i, trees : 'a trees, nest) =
    case (note, nest) of
      (CloseGroup, Inside (pos, start, earlier, outer)) =>
        (MatchTree.Match ({pos = pos, len = i - start}, rev trees) :: earlier, outer)
    | (CloseLoop, Inside (_, _, earlier, outer)) => (trees @ earlier, outer)
    | (NextRound, _) => ([], nest)
    | _ => ([], Inside (stream, i, trees, nest))

  fun find ({nodes, ...} : nfa, first) getc (stream, length, atBegin) =
    let
      val seen = Array.array (Vector.length nodes * (Int.quot (length, 8) + 1), 0w0 : Word8.word)
      fun isNew (id, i) =
        let
          val index = Int.quot (i, 8) * Vector.length nodes + id
          val old = Array.sub (seen, index)
          val new = Word8.orb (old, Word8.<< (0w1, Word.fromInt i mod 0w8))
        in
          new <> old andalso (Array.update (seen, index, new); true)
        end

      (* A path that comes to a Join stops, and adds itself to `joined`, where its Choose
         takes it up. *)
      fun search (id, stream, i, trees, nest, joined) =
        case Vector.sub (nodes, id) of
          Step (accepts, next) =>
            (case if i < length then getc stream else NONE of
               SOME (c, rest) =>
                 if accepts c then search (next, rest, i + 1, trees, nest, joined) else NONE
             | NONE => NONE)
        | Prefer (first, second) =>
            if not (isNew (id, i)) then NONE
            else
              (case search (first, stream, i, trees, nest, joined) of
                 NONE => search (second, stream, i, trees, nest, joined)
               | found => found)
        | Choose (branches, next) =>
            let
              val ends = ref []
              fun firstOf [] = NONE
                | firstOf ((stream, i, trees) :: shorter) =
                    case search (next, stream, i, trees, nest, joined) of
                      NONE => firstOf shorter
                    | found => found
            in
              app (fn branch => ignore (search (branch, stream, i, trees, nest, ends))) branches;
              firstOf (ListMergeSort.sort (fn ((_, a, _), (_, b, _)) => a < b) (!ends))
            end
        | Join _ => (if isNew (id, i) then joined := (stream, i, trees) :: !joined else (); NONE)
        | Note (note, next) =>
            (case apply (note, stream, i, trees, nest) of
               (trees, nest) => search (next, stream, i, trees, nest, joined))
        | AtBegin next =>
            if atBegin andalso i = 0 then search (next, stream, i, trees, nest, joined) else NONE
        | AtEnd next =>
            if isSome (getc stream) then NONE else search (next, stream, i, trees, nest, joined)
        | Accept _ => if i = length then SOME (rev trees) else NONE
    in
      getOpt (search (first, stream, 0, [], Outside, ref []), [])
    end
end
