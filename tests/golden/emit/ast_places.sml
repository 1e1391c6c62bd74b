fun length [] = 0
  | length (_ :: rest) =
      1 + length rest + (case rest of [] => 1000000 | [_] => 2000000 | _ => 3000000)
(* RUN: simile emit ast --places
(fun at "ast_places.sml":1:1
  (function
    (clause (head length (list)) 0) at "ast_places.sml":1:5
    (clause
      (head length (flat _ :: rest)) at "ast_places.sml":2:5
      (flat at "ast_places.sml":3:7
        1 at "ast_places.sml":3:7
        + at "ast_places.sml":3:9
        length at "ast_places.sml":3:11
        rest at "ast_places.sml":3:18
        + at "ast_places.sml":3:23
        (case at "ast_places.sml":3:25
          rest at "ast_places.sml":3:31
          (rule (list) 1000000) at "ast_places.sml":3:39
          (rule (list _) 2000000) at "ast_places.sml":3:55
          (rule _ 3000000)))))) at "ast_places.sml":3:72
exit: 0 *)
