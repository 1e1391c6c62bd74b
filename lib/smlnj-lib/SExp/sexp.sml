structure SExp =
struct
  datatype value =
      SYMBOL of Atom.atom
    | BOOL of bool
    | INT of IntInf.int
    | FLOAT of real
    | STRING of string
    | QUOTE of value
    | LIST of value list

  local
    val rank =
      fn SYMBOL _ => 0
       | INT _ => 1
       | FLOAT _ => 2
       | STRING _ => 3
       | QUOTE _ => 4
       | LIST _ => 5
       | BOOL true => 6
       | BOOL false => 7
  in
    fun compare (SYMBOL a, SYMBOL b) = Atom.compare (a, b)
      | compare (INT a, INT b) = IntInf.compare (a, b)
      | compare (FLOAT a, FLOAT b) = Real.compare (a, b)
      | compare (STRING a, STRING b) = String.compare (a, b)
      | compare (QUOTE a, QUOTE b) = compare (a, b)
      | compare (LIST a, LIST b) = List.collate compare (a, b)
      | compare (a, b) = Int.compare (rank a, rank b)
  end

  fun same values = compare values = EQUAL handle IEEEReal.Unordered => false
end
