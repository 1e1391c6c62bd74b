(* Each engine against the definition of a match, on random expressions and texts. *)
structure S = RegExpSyntax
val seed = Random.rand (9, 10)
fun below n = Random.randRange (0, n - 1) seed
fun letter () = String.sub ("aaab\n", below 5)

fun expression depth =
  case below (if depth = 0 then 6 else 13) of
    0 => S.NonmatchSet (S.CharSet.singleton (letter ()))
  | 1 => if below 2 = 0 then S.Begin else S.End
  | 6 => S.Group (expression (depth - 1))
  | 7 => S.Alt (List.tabulate (below 4, fn _ => expression (depth - 1)))
  | 8 => S.closure (expression (depth - 1))
  | 9 => let val n = below 3 in S.Interval (expression (depth - 1), n, if below 2 = 0 then NONE else SOME (n + below 3)) end
  | n => if n < 6 then S.Char (letter ()) else S.Concat (List.tabulate (below 4, fn _ => expression (depth - 1)))

(* Where a match can end, if it starts at one of `places`. *)
fun ends (byLines, text) =
  let
    val unique = ListMergeSort.uniqueSort Int.compare
    fun has (i, holds) = i >= 0 andalso i < size text andalso holds (String.sub (text, i))
    fun step holds = List.mapPartial (fn i => if has (i, holds) then SOME (i + 1) else NONE)
    fun isNewline i = byLines andalso has (i, fn c => c = #"\n")
    fun after (_, []) = []
      | after (r, places) =
          case r of
            S.Char c => step (fn found => found = c) places
          | S.MatchSet set => step (fn c => S.CharSet.member (set, c)) places
          | S.NonmatchSet set => step (fn c => not (S.CharSet.member (set, c))) places
          | S.Begin => List.filter (fn i => i = 0 orelse isNewline (i - 1)) places
          | S.End => List.filter (fn i => i = size text orelse isNewline i) places
          | S.Group r => after (r, places)
          | S.Alt rs => unique (List.concat (map (fn r => after (r, places)) rs))
          | S.Concat rs => foldl after places rs
          | S.Interval (_, 0, SOME 0) => places
          | S.Interval (inner, 0, most) =>
              let val more = unique (places @ after (inner, places)) in
                if more = places then places else after (S.Interval (inner, 0, Option.map (fn n => n - 1) most), more)
              end
          | S.Interval (r, n, most) => after (S.Interval (r, n - 1, Option.map (fn n => n - 1) most), after (r, places))
  in
    after
  end

val longRun = 70

(* No match starts inside the long run. *)
fun expected (byLines, r, text) =
  let
    fun from i =
      if i > size text then NONE
      else case ends (byLines, text) (r, [i]) of [] => from (i + 1) | all => SOME (i, List.last all)
  in
    from (if size text >= longRun then longRun else 0)
  end

fun reader text i = if i < size text then SOME (String.sub (text, i), i + 1) else NONE
fun nested (MatchTree.Match ({pos, len}, groups)) =
  List.all (fn group => let val {pos = p, len = l} = MatchTree.root group in pos <= p andalso p + l <= pos + len andalso nested group end) groups
fun extent (tree, rest) = if nested tree then (#pos (MatchTree.root tree), rest) else raise Fail "groups"

fun round i =
  let
    (* A long run that fails at its end makes `find` try all places at once. *)
    val isLong = i mod 10 = 0
    val r = if isLong then S.Alt [S.Concat [S.closure (S.Char #"a"), S.Char #"c"], S.Concat [S.Char #"b", expression 2]] else S.Group (expression 3)
    val text = CharVector.tabulate (if isLong then longRun else 0, fn _ => #"a") ^ CharVector.tabulate (below 10, fn _ => letter ())
    val found = BackTrackEngine.find (BackTrackEngine.compile r) (reader text) 0
  in
    if Option.map extent found = expected (false, r, text)
      andalso (case found of SOME (tree, _) => isLong orelse MatchTree.nth (tree, 1) = MatchTree.root tree | NONE => true)
      andalso Option.map extent (DfaEngine.find (DfaEngine.compile r) (reader text) 0) = expected (false, r, text)
      andalso Option.map extent (ThompsonEngine.find (ThompsonEngine.compile r) (reader text) 0) = expected (true, r, text)
    then ()
    else raise Fail ("round " ^ Int.toString i)
  end
val () = ignore (List.tabulate (600, round))
val () = print "agree\n"
(* RUN: simile run
agree
exit: 0 *)
