(* Each return from a function that fills a sequence gives a new one, with the elements made before
   the capture as they were then, even if the program has since changed an earlier result. *)
structure C = SMLofNJ.Cont
fun try (name, build, read, spoil) =
  let
    val again = ref [] and made = ref []
    fun element i = if i mod 2 = 0 then i else C.callcc (fn k => (again := k :: !again; i))
    val result = build element
    fun show x = String.concatWith "," (map Int.toString (read x))
  in
    made := (result, show result) :: !made;
    spoil result;
    case length (!made) of
      1 => C.throw (hd (!again)) 30
    | 2 => C.throw (List.last (!again)) 10
    | _ => print (name ^ ": " ^ String.concatWith " | " (rev (map #2 (!made))) ^ "; the first is now "
                  ^ show (#1 (List.last (!made))) ^ "\n")
  end
val four = Vector.fromList [0, 1, 2, 3]
fun vector (name, build) = try (name, build, Vector.foldr op:: [], ignore)
fun text (name, build) = try (name, fn f => build (chr o f o ord), map ord o explode, ignore)
fun array (name, build) = try (name, build, Array.foldr op:: [], fn a => Array.update (a, 0, 9))
fun grid (name, build) =
  try (name, build, rev o Array2.fold Array2.RowMajor op:: [], fn a => Array2.update (a, 0, 0, 9))
val () = vector ("Vector.mapi", fn f => Vector.mapi (f o #2) four)
val () = vector ("VectorSlice.map", fn f => VectorSlice.map f (VectorSlice.full four))
val () = text ("String.map", fn f => String.map f "\000\001\002\003")
val () = text ("Substring.translate", fn f => Substring.translate (str o f) (Substring.full "\000\001\002\003"))
val () = array ("Array.tabulate", fn f => Array.tabulate (4, f))
val () = grid ("by rows", fn f => Array2.tabulate Array2.RowMajor (2, 2, fn (i, j) => f (2 * i + j)))
val () = grid ("by columns", fn f => Array2.tabulate Array2.ColMajor (2, 2, fn (i, j) => f (i + 2 * j)))
val () = vector ("unfoldi", fn f => #1 (MLton.Vector.unfoldi (4, (), fn (i, ()) => (f i, ()))))
