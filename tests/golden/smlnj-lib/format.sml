open Format
fun row items format =
  print (String.concatWith "|" (format :: map (fn item => Format.format format [item] handle e => exnName e) items) ^ "\n")
val () = app (row [INT 255, INT ~255, INT 0, WORD 0w255, LINT 12345678901234567890123, WORD8 0w7, STR "s"])
  ["%d", "%6d", "%-6d", "%06d", "%+d", "% d", "%~d", "%#x", "%#X", "%#o", "%#08x", "%.5d", "%+ d", "%q", "%%%d", "%d%d"]
val () = app (row (map REAL [1234.5678, ~0.00001234, 0.0, 1E20, 100.0, 0.5, 2.5, 0.999999999, 1.0 / 0.0, 0.0 / 0.0]))
  ["%f", "%.0f", "%#.0f", "%12.2f", "%+.1f", "%~f", "%e", "%~E", "%.0e", "%g", "%G", "%.3g", "%.0g"]
val () = app (row [STR "abc", ATOM (Atom.atom "a"), BOOL true, CHR #"x", LEFT (6, STR "l"), RIGHT (6, STR "r")])
  ["%5s", "%.1s", "%6b", "%3c"]

fun scanned (INT n) = Int.toString n
  | scanned (REAL r) = Real.toString r
  | scanned (STR s) = "'" ^ s ^ "'"
  | scanned (BOOL b) = Bool.toString b
  | scanned (CHR c) = str c
  | scanned _ = "?"
val () = app (fn (format, text) => print ((case Scan.sscanf format text of SOME items => ListFormat.listToString scanned items | NONE => "NONE") ^ "\n"))
  [("%d %s", " -12 ab cd"), ("%x,%o", "ff,17"), ("%c%c", "ab"), ("%f %b", "1.5e3 true"), ("a b%d", "a   b3"), ("%%%d", "%1"), ("%2s", "abcd"), ("x%d", "y1")]

val () =
  let open FormatComb in
    app (fn s => print (s ^ "|\n"))
      [ format (text "square " o int o sp 2 o real o char' o string') 2 4.5 #"\n" "\t"
      , format (list int o option bool) [1, 2] (SOME true)
      , format (pad center 5 int o padr 3 int o padl 3 int) 12 1 2
      , format (trim center 1 int o trim left 2 int o fit right 3 int) 1234 1234 1234
      , format (seq Vector.foldr (text ";") (int' StringCvt.HEX)) (Vector.fromList [10, 11, 12]) ]
  end
val () = app (fn text => print ((case StringCvt.scanString (ListFormat.scan {init = "[", sep = ",", final = "]", scan = Int.scan StringCvt.DEC}) text of
    SOME xs => ListFormat.fmt {init = "<", sep = " ", final = ">", fmt = Int.toString} xs | NONE => "NONE") ^ "\n"))
  ["[]", " [ 1 , 2,3 ] x", "[1,]", "[1 2]"]
(* RUN: simile run
%d|255|-255|0|255|12345678901234567890123|7|BadFmtList
%6d|   255|  -255|     0|   255|12345678901234567890123|     7|BadFmtList
%-6d|   255|  -255|     0|   255|12345678901234567890123|     7|BadFmtList
%06d|000255|-00255|000000|000255|12345678901234567890123|000007|BadFmtList
%+d|+255|-255|+0|+255|+12345678901234567890123|+7|BadFmtList
% d| 255|-255| 0| 255| 12345678901234567890123| 7|BadFmtList
%~d|255|~255|0|255|12345678901234567890123|7|BadFmtList
%#x|0xff|-0xff|0x0|0xFF|0x29d42b64e76714244cb|0x7|BadFmtList
%#X|0XFF|-0XFF|0X0|0XFF|0X29D42B64E76714244CB|0X7|BadFmtList
%#o|0377|-0377|00|0377|02472412662347316120442313|07|BadFmtList
%#08x|0x0000ff|-0x000ff|0x000000|0x0000FF|0x29d42b64e76714244cb|0x000007|BadFmtList
%.5d|BadFormat|BadFormat|BadFormat|BadFormat|BadFormat|BadFormat|BadFormat
%+ d|BadFormat|BadFormat|BadFormat|BadFormat|BadFormat|BadFormat|BadFormat
%q|BadFormat|BadFormat|BadFormat|BadFormat|BadFormat|BadFormat|BadFormat
%%%d|%255|%-255|%0|%255|%12345678901234567890123|%7|BadFmtList
%d%d|BadFmtList|BadFmtList|BadFmtList|BadFmtList|BadFmtList|BadFmtList|BadFmtList
%f|1234.567800|-0.000012|0.000000|100000000000000000000.000000|100.000000|0.500000|2.500000|1.000000|inf|nan
%.0f|1235|-0|0|100000000000000000000|100|1|3|1|inf|nan
%#.0f|1235.|-0.|0.|100000000000000000000.|100.|1.|3.|1.|inf|nan
%12.2f|     1234.57|       -0.00|        0.00|100000000000000000000.00|      100.00|        0.50|        2.50|        1.00|inf|nan
%+.1f|+1234.6|-0.0|+0.0|+100000000000000000000.0|+100.0|+0.5|+2.5|+1.0|+inf|nan
%~f|1234.567800|~0.000012|0.000000|100000000000000000000.000000|100.000000|0.500000|2.500000|1.000000|inf|nan
%e|1.234568e03|-1.234000e-05|0.000000e00|1.000000e20|1.000000e02|5.000000e-01|2.500000e00|1.000000e00|inf|nan
%~E|1.234568E03|~1.234000E~05|0.000000E00|1.000000E20|1.000000E02|5.000000E~01|2.500000E00|1.000000E00|inf|nan
%.0e|1e03|-1e-05|0e00|1e20|1e02|5e-01|3e00|1e00|inf|nan
%g|1234.57|-1.234e-05|0|1e20|100|0.5|2.5|1|inf|nan
%G|1234.57|-1.234E-05|0|1E20|100|0.5|2.5|1|inf|nan
%.3g|1.23e03|-1.23e-05|0|1e20|100|0.5|2.5|1|inf|nan
%.0g|1e03|-1e-05|0|1e20|1e02|0.5|3|1|inf|nan
%5s|  abc|    a|BadFmtList|BadFmtList|     l|    r 
%.1s|a|a|BadFmtList|BadFmtList|     l|r     
%6b|BadFmtList|BadFmtList|  true|BadFmtList|BadFmtList|BadFmtList
%3c|BadFmtList|BadFmtList|BadFmtList|  x|BadFmtList|BadFmtList
[~12,'ab']
[255,15]
[a,b]
[1500,true]
[3]
[1]
['ab']
NONE
square 2  4.5\n\t|
[1, 2]SOME(true)|
 12  1    2|
234123|
A;B;C|
<>
<1 2 3>
NONE
NONE
exit: 0 *)
