structure DynamicArray :> DYNAMIC_ARRAY =
struct
  structure Slice = ArraySlice

  (* The cells from `length` on hold the default. *)
  type 'a array = {cells : 'a Array.array ref, length : int ref, default : 'a}

  fun array (hint, default) : 'a array =
    {cells = ref (Array.array (hint, default)), length = ref 0, default = default}

  fun filled (cells, default) : 'a array =
    {cells = ref cells, length = ref (Array.length cells), default = default}

  fun tabulate (n, f, default) = filled (Array.tabulate (n, f), default)
  fun fromList (xs, default) = filled (Array.fromList xs, default)
  fun fromVector (v, default) = tabulate (Vector.length v, fn i => Vector.sub (v, i), default)
  fun default (a : 'a array) = #default a
  fun bound (a : 'a array) = !(#length a) - 1

  fun sub ({cells = ref cells, default, ...} : 'a array, i) =
    if i < Array.length cells then Array.sub (cells, i) else default

  fun grow ({cells, default, ...} : 'a array, i) =
    let
      val n = Array.length (!cells)
      val larger = Array.array (Int.max (i + 1, n + Int.min (n, Array.maxLen - n)), default)
    in
      Array.copy {src = !cells, dst = larger, di = 0};
      cells := larger
    end

  fun update (a as {cells, length, ...} : 'a array, i, x) =
    (if i >= Array.length (!cells) then (Prim.rare (); grow (a, i)) else ();
     Array.update (!cells, i, x);
     if i >= !length then length := i + 1 else ())

  fun subArray (a, low, high) =
    if low < 0 orelse high < low - 1 then raise Size
    else
      tabulate (Int.max (0, Int.min (high, bound a) - low + 1), fn i => sub (a, low + i), default a)

  fun defined ({cells, length, ...} : 'a array) = Slice.slice (!cells, 0, SOME (!length))

  fun truncate (a : 'a array, n) =
    if n < 0 then raise Size
    else if n > bound a then ()
    else (Slice.modify (fn _ => default a) (Slice.subslice (defined a, n, NONE)); #length a := n)

  fun toList a = Slice.foldr op:: [] (defined a)
  fun toVector a = Slice.vector (defined a)
  val vector = toVector
  fun appi f a = Slice.appi f (defined a)
  fun app f a = Slice.app f (defined a)
  fun modifyi f a = Slice.modifyi f (defined a)
  fun modify f a = Slice.modify f (defined a)
  fun foldli f init a = Slice.foldli f init (defined a)
  fun foldri f init a = Slice.foldri f init (defined a)
  fun foldl f init a = Slice.foldl f init (defined a)
  fun foldr f init a = Slice.foldr f init (defined a)
  fun findi f a = Slice.findi f (defined a)
  fun find f a = Slice.find f (defined a)
  fun exists f a = Slice.exists f (defined a)
  fun all f a = Slice.all f (defined a)
  fun collate f (a, b) = Slice.collate f (defined a, defined b)
end

(* Polymorphic arrays are unboxed already, so the argument only gives the elements' type. *)
functor DynamicArrayFn (A : MONO_ARRAY) : MONO_DYNAMIC_ARRAY =
struct
  open DynamicArray
  type elem = A.elem
  type array = elem array
end
