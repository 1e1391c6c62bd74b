(* The operations that tools/libbench times. Each prints its name, its time and its result. *)
val wanted = concat (CommandLine.arguments ())

fun time (operation : unit -> int) =
  let
    val timer = Timer.startCPUTimer ()
    val result = operation ()
    val {usr, sys} = Timer.checkCPUTimer timer
  in
    (Time.toMicroseconds (Time.+ (usr, sys)), result)
  end

fun measure name operation =
  if String.isSubstring wanted name then
    let
      val () = MLton.GC.collect ()
      val runs = List.tabulate (7, fn _ => time operation)
      val least = foldl LargeInt.min (#1 (hd runs)) (map #1 runs)
    in
      print (concat [name, "\t", LargeInt.toString least, "\t", Int.toString (#2 (hd runs)), "\n"])
    end
  else ()

fun repeat count (operation : unit -> int) () =
  let
    fun loop (n, sum) = if n = 0 then sum else loop (n - 1, sum + operation ())
  in
    loop (count, 0)
  end

fun count holds = foldl (fn (x, n) => if holds x then n + 1 else n) 0
val random = Rand.mkRandom 0w1
fun numbers (n, range) = List.tabulate (n, fn _ => Word.toInt (random ()) mod range)

val n = 10000
val keys = numbers (n, 2 * n)
val others = numbers (n, 2 * n)
val rising = List.tabulate (n, fn i => i)
val few = numbers (12, 2 * n)
val names = map (fn k => "name" ^ Int.toString k)

functor Maps
  (structure M : ORD_MAP
   val name : string
   val key : int -> M.Key.ord_key) =
struct
  val (keys, others, rising, few) = (map key keys, map key others, map key rising, map key few)
  val fill = foldl (fn (k, m) => M.insert (m, k, 1)) M.empty
  val (a, b) = (fill keys, fill others)
  val measure = fn what => measure (name ^ " " ^ what)
  val () = measure "insert" (fn () => M.numItems (fill keys))
  val () = measure "insert in order" (fn () => M.numItems (fill rising))
  val () = measure "insert, small" (repeat 2000 (fn () => M.numItems (fill few)))
  val () = measure "find" (fn () => count (fn k => isSome (M.find (a, k))) others)
  val () =
    measure "remove" (fn () =>
      M.numItems (foldl
                    (fn (k, m) => if M.inDomain (m, k) then #1 (M.remove (m, k)) else m)
                    a keys))
  val () = measure "foldl" (repeat 20 (fn () => M.foldl op+ 0 a))
  val () = measure "listItemsi" (repeat 10 (fn () => length (M.listItemsi a)))
  val () = measure "map" (repeat 10 (fn () => M.numItems (M.map (fn v => v + 1) a)))
  val () = measure "unionWith" (repeat 3 (fn () => M.numItems (M.unionWith op+ (a, b))))
  val () = measure "intersectWith" (repeat 3 (fn () => M.numItems (M.intersectWith op+ (a, b))))
end

structure Strings =
struct
  type ord_key = string
  val compare = String.compare
end
structure Run =
  Maps (structure M = IntRedBlackMap
        val name = "IntRedBlackMap"
        fun key k = k)
structure Run =
  Maps (structure M = IntBinaryMap
        val name = "IntBinaryMap"
        fun key k = k)
structure Run =
  Maps (structure M = RedBlackMapFn (Strings)
        val name = "string map"
        val key = Int.toString)

structure Run =
struct
  structure S = IntRedBlackSet
  val (a, b, small) = (S.fromList keys, S.fromList others, S.fromList few)
  val both = S.union (a, b)
  val () = measure "set add" (fn () => S.numItems (S.addList (S.empty, keys)))
  val () = measure "set fromList in order" (repeat 3 (fn () => S.numItems (S.fromList rising)))
  val () = measure "set member" (fn () => count (fn k => S.member (a, k)) others)
  val () = measure "set subtract" (fn () => S.numItems (S.subtractList (a, others)))
  val () = measure "set union" (repeat 3 (fn () => S.numItems (S.union (a, b))))
  val () = measure "set union with small" (repeat 10 (fn () => S.numItems (S.union (a, small))))
  val () = measure "set intersection" (repeat 3 (fn () => S.numItems (S.intersection (a, b))))
  val () = measure "set difference" (repeat 3 (fn () => S.numItems (S.difference (a, b))))
  val () = measure "set isSubset" (repeat 10 (fn () => count S.isSubset [(a, both)]))
  val () = measure "set filter" (repeat 5 (fn () => S.numItems (S.filter (fn k => k mod 2 = 0) a)))
  val () = measure "set toList" (repeat 10 (fn () => length (S.toList a)))
end

functor Tables
  (structure T : MONO_HASH_TABLE
   val name : string
   val key : int -> T.Key.hash_key) =
struct
  val (keys, others) = (map key keys, map key others)
  fun fill keys = case T.mkTable (0, Empty) of t => (app (fn k => T.insert t (k, 1)) keys; t)
  val table = fill keys
  fun measureTimes (times, what) = measure (name ^ " " ^ what) o repeat times
  val () = measureTimes (3, "insert") (fn () => T.numItems (fill keys))
  val () =
    measureTimes (5, "insertWith") (fn () =>
      (app (T.insertWith op+ table o (fn k => (k, 1))) keys; 0))
  val () = measureTimes (10, "find") (fn () => count (isSome o T.find table) others)
  val () =
    measureTimes (5, "remove") (fn () => count (isSome o T.findAndRemove (T.copy table)) others)
  val () = measureTimes (10, "fold") (fn () => T.fold op+ 0 table)
end

structure Run =
  Tables (structure T = IntHashTable
          val name = "IntHashTable"
          fun key k = k)
structure Run =
  Tables (structure T = AtomTable
          val name = "AtomTable"
          val key = Atom.atom o Int.toString)

structure Run =
struct
  val (keys, others) = (names keys, names others)
  fun fill () =
    case HashTable.mkTable (HashString.hashString, op=) (0, Empty) of
      t => (app (fn k => HashTable.insert t (k, 1)) keys; t)
  val table = fill ()
  val () = measure "HashTable insert" (repeat 3 (HashTable.numItems o fill))
  val () = measure "HashTable find" (repeat 5 (fn () => count (HashTable.inDomain table) others))
  val () =
    measure "Atom.atom" (repeat 5 (fn () => count (fn s => Atom.toString (Atom.atom s) = "") keys))
end

val () =
  app
    (fn (kind, items) =>
       (measure ("sort list, " ^ kind) (repeat 3 (fn () => hd (ListMergeSort.sort op> items)));
        measure
          ("uniqueSort, " ^ kind)
          (repeat 3 (fn () => length (ListMergeSort.uniqueSort Int.compare items)));
        measure
          ("sort array, " ^ kind)
          (repeat 3 (fn () =>
             case Array.fromList items of a => (ArrayQSort.sort Int.compare a; Array.sub (a, 9))))))
    [("random", keys),
     ("in order", rising),
     ("reversed", rev rising),
     ("few values", numbers (n, 4))]

structure Run =
struct
  open JSON
  fun record k =
    OBJECT [("id", INT (Int.toLarge k)),
            ("name", STRING ("the customer \"" ^ Int.toString k ^ "\"")),
            ("tags", ARRAY (map STRING (names [1, k]))),
            ("balance", FLOAT (real k / 8.0)),
            ("active", BOOL (k mod 2 = 0)),
            ("parent", NULL)]
  val value = ARRAY (map record (List.take (keys, 1000)))
  val path = OS.FileSys.tmpName ()
  fun write pretty () =
    case TextIO.openOut path of
      out => (JSONPrinter.print' {strm = out, pretty = pretty} value; TextIO.closeOut out; 0)
  val () = measure "JSON print" (write false)
  val () = measure "JSON pretty-print" (write true)
  val text =
    case (write true (); TextIO.openIn path) of
      file => TextIO.inputAll file before TextIO.closeIn file
  val size = Vector.length o JSONUtil.asArray
  val () =
    measure "JSON parse string" (fn () => size (JSONParser.parse (JSONParser.openString text)))
  val () = measure "JSON parse file" (fn () => size (JSONParser.parseFile path))
  fun next n = n + 1
  fun nextWith (n, _) = n + 1
  val callbacks =
    {null = next,
     boolean = nextWith,
     integer = nextWith,
     float = nextWith,
     string = nextWith,
     startObject = next,
     objectKey = nextWith,
     endObject = next,
     startArray = next,
     endArray = next,
     error = ignore}
  val () = measure "JSON parse events" (fn () => JSONStreamParser.parseFile callbacks (path, 0))
  val () = OS.FileSys.remove path
end

functor Searches
  (structure E : REGEXP_ENGINE
   val name : string) =
struct
  structure R =
    RegExpFn (structure P = AwkSyntax
              structure E = E)
  val text =
    Substring.full
      (concat (map
                 (fn s => s ^ " wrote to ann@host.org about 42 things\n")
                 (names (List.take (keys, 200)))))
  fun tally scan =
    let
      fun loop (text, n) =
        case scan text of
          SOME (_, rest) => loop (rest, n + 1)
        | NONE => n
    in
      loop (text, 0)
    end
  fun search pattern =
    case R.compileString pattern of re => fn () => tally (R.find re Substring.getc)
  val measure = fn what => measure (name ^ " " ^ what)
  val () = measure "find word" (repeat 5 (search "things"))
  val () = measure "find class" (repeat 5 (search "[0-9]+"))
  val () = measure "find groups" (repeat 2 (search "([a-z]+)@([a-z]+)\\.(com|org)"))
  val lexer =
    R.match
      (map (fn pattern => (pattern, ignore)) ["[ \n]+", "[0-9]+", "[a-z][a-z0-9]*", "[@.]"])
      Substring.getc
  val () = measure "match" (repeat 2 (fn () => tally lexer))
  val () =
    measure "compile, find once"
      (repeat 100 (fn () =>
         count (isSome o R.find (R.compileString "[a-z]+@[a-z]+") Substring.getc) [text]))
end

structure Run =
  Searches (structure E = BackTrackEngine
            val name = "BackTrackEngine")
structure Run =
  Searches (structure E = DfaEngine
            val name = "DfaEngine")
structure Run =
  Searches (structure E = ThompsonEngine
            val name = "ThompsonEngine")
