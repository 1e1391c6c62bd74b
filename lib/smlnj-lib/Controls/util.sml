structure ControlUtil : CONTROL_UTIL =
struct
  structure Cvt =
  struct
    fun converter (name, fromString, toString) =
      {tyName = name, fromString = fromString, toString = toString}

    fun boolFromString text =
      case String.map Char.toLower text of
        "yes" => SOME true
      | "no" => SOME false
      | other => Bool.fromString other

    val int = converter ("int", Int.fromString, Int.toString)
    val bool = converter ("bool", boolFromString, Bool.toString)
    val real = converter ("real", Real.fromString, Real.toString)
    val string = converter ("string", SOME, fn s : string => s)
    val stringList =
      converter ("string list", SOME o String.fields (fn c => c = #","), String.concatWith ",")
  end

  structure EnvName =
  struct
    fun toUpper prefix name = prefix ^ String.map (fn #"-" => #"_" | c => Char.toUpper c) name
  end
end
