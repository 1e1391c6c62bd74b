structure Stream :> STREAM =
struct
  datatype 'a cell = Made of 'a * 'a cell ref | Unmade of unit -> 'a
  type 'a stream = 'a cell ref

  fun streamify make = ref (Unmade make)
  fun cons (first, rest) = ref (Made (first, rest))

  fun get stream =
    case !stream of
      Made (first, rest) => (first, rest)
    | unmade as Unmade make =>
        let
          val first = make ()
          val rest = ref unmade
        in
          stream := Made (first, rest);
          (first, rest)
        end
end
