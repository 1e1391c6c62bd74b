fun length [] = 0
  | length (_ :: rest) =
      1 + length rest + (case rest of [] => 1000000 | [_] => 2000000 | _ => 3000000)
(* RUN: simile emit core --places
rec<'0> length.0 : (list('0) -> int64) = (fn at "core_places.sml":1:5
  | [] => 0 at "core_places.sml":1:17
  | (:: {1 = _, 2 = (rest.1 : list('0))}) => (%add {1 = (%add {1 = 1, 2 = (length.0 rest.1)}), 2 = (case rest.1 at "core_places.sml":3:7
    | [] => 1000000 at "core_places.sml":3:45
    | [_] => 2000000 at "core_places.sml":3:62
    | _ => 3000000)})) at "core_places.sml":3:77
exit: 0 *)
