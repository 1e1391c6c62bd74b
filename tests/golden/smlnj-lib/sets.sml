(* Random operations on each kind of set, against a sorted list. *)
val seed = Random.rand (3, 4)
fun below n = Random.randRange (0, n - 1) seed
fun check (what, holds) = if holds then () else raise Fail what
fun model holds = List.filter holds (List.tabulate (70, fn k => k))
fun has l (x : int) = List.exists (fn y => x = y) l
fun some () = List.tabulate (below 50, fn _ => below 70)

structure S = IntRedBlackSet
structure I = IntervalSetFn
  (type point = int
   val compare = Int.compare
   fun succ x = Int.min (x + 1, 69)
   fun pred x = Int.max (x - 1, 0)
   fun isSucc (a, b) = a + 1 = b
   val (minPt, maxPt) = (0, 69))
structure H = HashSetFn (type hash_key = int fun hashVal x = Word.fromInt (x mod 9) val sameKey = op= : int * int -> bool)
structure B = BitArray

fun round _ =
  let
    val (xs, ys, x) = (some (), some (), below 70)
    val ys = if below 4 = 0 then xs @ ys else ys
    val (l, l') = (model (has xs), model (has ys))
    val union = model (fn x => has xs x orelse has ys x)
    val common = List.filter (has ys) l
    val only = List.filter (not o has ys) l
    val less = List.filter (fn y => y <> x) l
    fun odd x = x mod 2 = 1
    val (s, s') = (S.fromList xs, S.addList (S.empty, ys))
    val (i, i') = (I.fromList xs, foldl I.add' I.empty ys)
    val (h, h') = (H.mkFromList xs, H.mkFromList ys)
    val (b, b') = (B.bits (70, xs), B.tabulate (70, has ys))
    fun sorted h = ListMergeSort.sort op> (H.toList h)
  in
    check ("set", map S.toList [s, S.union (s, s'), S.intersection (s, s'), S.difference (s, s'), S.subtract (s, x)]
      = [l, union, common, only, less]);
    check ("fromList, partly in order", S.toList (S.fromList (l @ l')) = union);
    check ("combineWith", S.toList (S.combineWith (fn (_, a, b) => a andalso not b) (s, s')) = only);
    check ("partition", (fn (a, b) => (S.toList a, S.toList b)) (S.partition odd s) = List.partition odd l);
    check ("map", S.toList (S.map (fn x => x div 2) s) = model (has (map (fn x => x div 2) l)));
    check ("tests", [S.isSubset (s, s'), S.disjoint (s, s'), S.equal (s, s'), S.member (s, x)]
      = [null only, null common, l = l', has l x]);
    check ("compare", S.compare (s, s') = List.collate Int.compare (l, l'));
    check ("find", S.find odd s = List.find odd l);
    check ("ends", ([S.minItem s, S.maxItem s] = [hd l, List.last l]) handle Empty => null l);
    check ("delete", S.toList (S.delete (s, x)) = less handle LibBase.NotFound => not (has l x));
    check ("intervals", map I.toList [i, I.union (i, i'), I.intersect (i, i'), I.difference (i, i'), I.complement i, I.filter odd i]
      = [l, union, common, only, model (not o has l), List.filter odd l]);
    check ("joined", length (I.intervals (I.union (i, i'))) = length (List.filter (fn x => not (has union (x - 1))) union));
    check ("interval tests", [I.isSubset (i, i'), I.member (i, x), I.exists odd i] = [null only, has l x, List.exists odd l]);
    check ("hashed", sorted h = l andalso H.isSubset (h, h') = null only andalso H.delete (h, x) = has l x);
    H.filter odd h;
    check ("hashed filter", sorted h = List.filter odd less andalso H.numItems h = length (sorted h));
    check ("bits", map B.getBits [b, B.orb (b, b', 70), B.andb (b, b', 70), B.andb (b, B.notb b', 70), B.orb (b, b', x)]
      = [l, union, common, only, List.filter (fn y => y < x) union]);
    check ("bits as text", B.getBits (valOf (B.fromString (B.toString b))) = l);
    check ("shifts", B.equal (B.>> (B.<< (b, Word.fromInt x), Word.fromInt x), b));
    check ("extend1", B.getBits (B.extend1 (b, 72)) = l @ [70, 71])
  end
val () = ignore (List.tabulate (60, round))
val () = print "agree\n"
(* RUN: simile run
agree
exit: 0 *)
