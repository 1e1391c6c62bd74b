signature SCAN =
sig
  datatype fmt_item =
      ATOM of Atom.atom
    | LINT of LargeInt.int
    | INT of int
    | LWORD of LargeWord.word
    | WORD of word
    | WORD8 of Word8.word
    | BOOL of bool
    | CHR of char
    | STR of string
    | REAL of real
    | LREAL of LargeReal.real
    | LEFT of (int * fmt_item)
    | RIGHT of (int * fmt_item)
  exception BadFormat
  val sscanf : string -> string -> fmt_item list option
  val scanf : string -> (char, 'a) StringCvt.reader -> (fmt_item list, 'a) StringCvt.reader
end
