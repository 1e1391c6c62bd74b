fun split (x :: y :: rest) = let val (a, b) = split rest in (x :: a, y :: b) end
  | split short = (short, [])
fun describe xs =
  case split xs of
    (_, []) => "there are fewer than two"
  | (odd, even) => if length odd = length even then "an even number" else "an odd number"
val _ = describe [1, 2, 3, 4]
(* RUN: COLUMNS=60 simile step --format=trace
    describe [1, 2, 3, 4]
==> case split [1, 2, 3, 4] of
      (_, []) => "there are fewer than two"
    | (odd, even) =>
        if length odd = length even then "an even number"
        else "an odd number"
==> case let val (a, b) = split [3, 4]
         in (1 :: a, 2 :: b) end of …
==> case let val (a, b) =
               let val (a, b) = split []
               in (3 :: a, 4 :: b) end
         in … end of …
==> case let val (a, b) = let val (a, b) = ([], []) in … end
         in … end of …
==> case let val (a, b) = ([3], [4]) in … end of …
==> case ([1, 3], [2, 4]) of …
==> if length [1, 3] = length [2, 4] then "an even number"
    else "an odd number"
==> if 2 = length [2, 4] then … else …
==> if 2 = 2 then "an even number" else "an odd number"
==> if true then "an even number" else "an odd number"
==> "an even number"
exit: 0 *)
