fun line f xs = print (String.concatWith " " (map f xs) ^ "\n")
fun attempt f x = f x handle e => exnName e
val ints = line Int.toString

(* The generator gives the numbers that its authors publish for this key. *)
val twister = Random.fromList [0wx12345, 0wx23456, 0wx34567, 0wx45678]
val () = line (Word64.fmt StringCvt.DEC) [Random.randNativeWord twister, Random.randNativeWord twister]
val r = Random.rand (1, 2)
val () = ints (List.tabulate (4, fn _ => Random.randRange (~5, 94) r) @ [Random.randInt r, Random.randNat r, Random.randNat r, Random.randNat r])
val () = line Real.toString [Random.randReal r, Rand.norm 0w1000000000]
val copy = Random.fromString (Random.toString r)
val () = line Bool.toString [List.all (fn _ => Random.randWord r = Random.randWord copy) (List.tabulate (700, ignore))]
val () = ints (map (Rand.range (1, 1000) o Rand.random) [0w0, 0w1, 0w100000])

val () = line (Base64.encode o Byte.stringToBytes) ["f", "fo", "foo", "foob", "\255\254\253"]
val () = line (attempt (Byte.bytesToString o Base64.decode)) ["Zg==", "Zm8=", "Zm9v\nYg==", "Zm9", "Zm*v"]
val () = line (attempt (Byte.bytesToString o Base64.decodeStrict)) ["Zm9v", "Zm9v\nYg=="]

val () = line (attempt (concat o map UTF8.toString o UTF8.explode))
  ["a\n\195\136\226\130\172\240\159\152\128", "\226\130", "\192\128", "\237\160\128", "\244\144\128\128"]
val () = line (String.toString o UTF8.encode) [0wx7f, 0wx80, 0wx800, 0wx10ffff]
fun lenient s = case UTF8.getWC UTF8.REPLACE Substring.getc s of SOME (w, rest) => w :: lenient rest | NONE => []
val () = line Word.toString (lenient (Substring.full "\226\130a\128\240\159"))

val () = ints (map EditDistance.distance [("", "ab"), ("kitten", "sitting"), ("ab", "ba"), ("ca", "abc")])
val () = line Word.toString [HashString.hashString "hello"]
val () = line (String.toString o ANSITerm.toString) [[], [ANSITerm.FG ANSITerm.Red, ANSITerm.UL]]
val () = ints (ListXProd.map op* ([1, 2], [3, 5]) @ map PrimeSizes.pick [0, 100])

structure G = GraphSCCFn (type ord_key = int val compare = Int.compare)
val () = line (fn G.SIMPLE n => Int.toString n | G.RECURSIVE ns => ListFormat.listToString Int.toString ns)
  (G.topOrder' {roots = [1, 7, 8], follow = fn 1 => [2, 5, 9] | 2 => [3] | 3 => [4, 2] | 4 => [2, 6] | 5 => [5] | 7 => [6] | 8 => [1] | _ => []})

structure Heap = LeftPriorityQFn (type priority = int val compare = Int.compare type item = int fun priority x = x mod 2)
fun drain q = case Heap.next q of SOME (x, rest) => x :: drain rest | NONE => []
val () = ints (drain (foldl Heap.insert Heap.empty (List.tabulate (12, fn i => i))))
val () = ints (drain (Heap.fromList (List.tabulate (11, fn i => i))))

val (a, b, c, d) = (URef.uRef 1, URef.uRef 2, URef.uRef 3, URef.uRef 4)
val () = line Bool.toString [URef.link (a, b), URef.equal (a, b), URef.equal (a, c), URef.union (a, b), URef.union (c, d)]
val () = ints (map URef.!! [a, c] @ (ignore (URef.unify op+ (a, d)); map URef.!! [b, c]))

val () = if a <> b andalso Fifo.enqueue (Fifo.empty, 1) <> Fifo.empty then () else raise Fail "equality"

val holder = PropList.newHolder ()
val {getFn, setFn, clrFn, peekFn} = PropList.newProp (fn () => holder, fn () => 7)
val flag = PropList.newFlag (fn () => holder)
val () = ints [getFn (), (setFn ((), 8); #setFn flag ((), true); getFn ()), (clrFn (); getOpt (peekFn (), 0))]
val () = line Bool.toString [#getFn flag (), (#setFn flag ((), false); PropList.hasProps holder)]

structure K = KeywordFn (type token = string type pos = int fun ident (a, _, _) = Atom.toString a val keywords = [("if", fn _ => "IF")])
val () = line (fn s => K.keyword (s, 0, 0)) ["if", "x"]
val () = ints (map (CharMap.mapChr (CharMap.mkCharMap {default = 0, bindings = [("ab", 1), ("b", 2)]})) (explode "abc"))
structure P = ParserComb
val () = line (fn s => getOpt (StringCvt.scanString (P.wrap (P.oneOrMore (P.or (P.string "ab", P.token Char.isDigit)), String.concatWith "+")) s, "NONE")) ["ab12abx", "a"]

val stats = UnivariateStats.evaluate (foldl UnivariateStats.hadd (UnivariateStats.hempty ()) [1.0, 2.0, 4.0, 9.0])
val () = let open UnivariateStats in line (fn f => Real.fmt (StringCvt.FIX (SOME 4)) (f stats)) [mean, variance, skew, kurtosis, median, averageDeviation] end

val () = IOUtil.withOutputFile ("out.txt", print) "redirected\n"
val () = print (IOUtil.withInputFile ("out.txt", TextIO.inputAll) TextIO.stdIn)
val () = line (fn name => getOpt (PathUtil.findFile ["absent", "."] name, "NONE")) ["out.txt", "other"]
(* RUN: simile run
7266447313870364031 4946485549665804864
85 36 32 82 3678890839793719030 1021593368067091490 2541575463384821722 936724670926487559
0.51432595483 0.465661287525
true
272 272 707
Zg== Zm8= Zm9v Zm9vYg== //79
f fo foob Incomplete Invalid
foo Invalid
a\n\u00C8\u20AC\U0001F600 Incomplete Invalid Invalid Invalid
\127 \194\128 \224\160\128 \244\143\191\191
FFFD 61 FFFD FFFD
2 3 1 3
A430D84680AABD0B
\^[[0m \^[[31;4m
3 5 6 10 11 131
7 8 1 [2,3,4] 6 [5] 9
1 3 11 5 9 7 6 0 8 2 10 4
5 1 3 9 7 10 8 2 6 4 0
true true false false true
2 4 6 6
7 8 0
true false
IF x
1 2 0
ab+12+ab NONE
4.0000 12.6667 0.4991 ~1.8750 3.0000 2.5000
redirected
./out.txt NONE
exit: 0 *)
