(* Values as C functions take and give them. *)
structure Native =
struct
  fun compare (x : word64, y) =
    if x < y then LESS
    else if x = y then EQUAL
    else GREATER
  fun orb (x : int32, y) = (_prim "or" : int32 * int32 -> int32;) (x, y)
  fun andb (x : int32, y) = (_prim "and" : int32 * int32 -> int32;) (x, y)

  (* Spreads `x` over the low bits of a word. *)
  fun hash (x : word64) : word = Numeric.resize (x * 0wx9E3779B97F4A7C15 div 0wx100000000)

  (* The fields of a C struct, which a function of the runtime stores in an array. *)
  type fields = int64 array

  fun fields (count, fill : fields -> unit) : fields =
    let
      val a = Prim.arrayNew count
    in
      fill a;
      a
    end

  (* Likewise for a search, which says whether it found anything. *)
  fun lookUp (count, find : fields -> bool, read) =
    let val a = Prim.arrayNew count in if find a then SOME (read a) else NONE end

  fun field (a : fields, i) : 'a = Numeric.resize (Prim.arrayGet (a, i))

  fun optionalString address = if address = 0w0 then NONE else SOME (CString.toString address)

  (* The addresses in an array that ends with a null one. *)
  fun addresses (array : word64) =
    case (_prim "peek" : word64 * int64 -> word64;) (array, 0) of
      0w0 => []
    | address => address :: addresses (array + 0w8)

  fun strings array = map CString.toString (addresses array)

  fun free address = (_import "free" : word64 -> unit;) address

  (* Takes over a string that C has allocated. *)
  fun ownedString address = CString.toString address before free address
  fun ownedLines address = String.tokens (fn c => c = #"\n") (ownedString address)

  (* Lends `use` an array of C strings that ends with a null address. *)
  fun withStrings (strings, use : word64 array -> 'a) =
    let
      fun copy s = Syscall.address (fn () => (_import "strdup" : string -> word64;) s)
      val copies = map copy (map Syscall.string strings)
      val result = use (Build.arrayFromList (copies @ [0w0])) handle e => (app free copies; raise e)
    in
      app free copies;
      result
    end
end
