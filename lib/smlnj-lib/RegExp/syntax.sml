structure RegExpSyntax : REGEXP_SYNTAX =
struct
  exception CannotCompile
  structure CharSet =
    RedBlackSetFn (type ord_key = char
                   val compare = Char.compare)

  datatype syntax =
      Group of syntax
    | Alt of syntax list
    | Concat of syntax list
    | Interval of syntax * int * int option
    | MatchSet of CharSet.set
    | NonmatchSet of CharSet.set
    | Char of char
    | Begin
    | End

  fun optional r = Interval (r, 0, SOME 1)
  fun closure r = Interval (r, 0, NONE)
  fun posClosure r = Interval (r, 1, NONE)

  fun fromRange (low, high) =
    if high < low then raise Size
    else CharSet.fromList (List.tabulate (ord high - ord low + 1, fn i => chr (ord low + i)))
  fun addRange (set, low, high) = CharSet.union (set, fromRange (low, high))

  val allChars = fromRange (Char.minChar, Char.maxChar)
  fun class holds = CharSet.filter holds allChars
  val alnum = class Char.isAlphaNum
  val alpha = class Char.isAlpha
  val ascii = class Char.isAscii
  val blank = class (Char.contains " \t")
  val cntl = class Char.isCntrl
  val digit = class Char.isDigit
  val graph = class Char.isGraph
  val lower = class Char.isLower
  val print = class Char.isPrint
  val punct = class Char.isPunct
  val space = class Char.isSpace
  val upper = class Char.isUpper
  val word = CharSet.add (alnum, #"_")
  val xdigit = class Char.isHexDigit
end
