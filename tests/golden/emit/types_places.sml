datatype shape = Dot | Square of int
structure Shape = struct
  fun area Dot = 0
    | area (Square side) = side * side
end
val four = Shape.area (Square 2)
(* RUN: simile emit types --places
datatype shape = Dot | Square of int at "types_places.sml":1:10
structure Shape : sig
  val area : shape -> int at "types_places.sml":3:7
end
val four : int at "types_places.sml":6:5
exit: 0 *)
