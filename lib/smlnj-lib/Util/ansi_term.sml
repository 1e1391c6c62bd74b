structure ANSITerm =
struct
  datatype color = Black | Red | Green | Yellow | Blue | Magenta | Cyan | White | Default

  datatype style =
      FG of color
    | BG of color
    | BF
    | DIM
    | NORMAL
    | UL
    | UL_OFF
    | BLINK
    | BLINK_OFF
    | REV
    | REV_OFF
    | INVIS
    | INVIS_OFF
    | RESET

  local
    val colorCode =
      fn Black => 0
       | Red => 1
       | Green => 2
       | Yellow => 3
       | Blue => 4
       | Magenta => 5
       | Cyan => 6
       | White => 7
       | Default => 9

    val code =
      fn FG color => 30 + colorCode color
       | BG color => 40 + colorCode color
       | RESET => 0
       | BF => 1
       | DIM => 2
       | UL => 4
       | BLINK => 5
       | REV => 7
       | INVIS => 8
       | NORMAL => 22
       | UL_OFF => 24
       | BLINK_OFF => 25
       | REV_OFF => 27
       | INVIS_OFF => 28
  in
    fun toString [] = toString [RESET]
      | toString styles =
          concat ["\027[", String.concatWith ";" (map (Int.toString o code) styles), "m"]
  end

  fun setStyle (out, styles) = TextIO.output (out, toString styles)
end
