exception Negative of int
fun check n = if n < 0 then raise Negative n else n
val n = (1 + check ~2 handle Div => 0) handle Negative n => n
(* RUN: COLUMNS=100 simile step
# │ Target                         │ Knowledge                      │ Action
──┼────────────────────────────────┼────────────────────────────────┼───────────────────────────────
1 │ (1 + check ~2 handle Div => 0) │ check n =                      │ Substitute `check`, and
  │      ^^^^^^^^                  │   if n < 0                     │ remember that `n` is `~2`.
  │ handle Negative n => n         │   then raise Negative n        │
  │                                │   else n                       │
──┼────────────────────────────────┼────────────────────────────────┼───────────────────────────────
2 │ (1 +                           │ n = ~2                         │ Replace `n` with `~2`.
  │   (if n < 0                    │                                │
  │       ^                        │                                │
  │    then raise Negative n       │                                │
  │                        ^       │                                │
  │    else n)                     │                                │
  │         ^                      │                                │
  │ handle Div => 0)               │                                │
  │ handle Negative n => n         │                                │
──┼────────────────────────────────┼────────────────────────────────┼───────────────────────────────
3 │ (1 +                           │                                │ Compute `~2 < 0`.
  │   (if ~2 < 0                   │                                │
  │       ^^^^^^                   │                                │
  │    then raise Negative ~2      │                                │
  │    else ~2)                    │                                │
  │ handle Div => 0)               │                                │
  │ handle Negative n => n         │                                │
──┼────────────────────────────────┼────────────────────────────────┼───────────────────────────────
4 │ (1 +                           │                                │ The condition is true, so take
  │   (if true                     │                                │ the `then` branch.
  │    ^^^^^^^                     │                                │
  │    then raise Negative ~2      │                                │
  │    ^^^^^^^^^^^^^^^^^^^^^^      │                                │
  │    else ~2)                    │                                │
  │    ^^^^^^^                     │                                │
  │ handle Div => 0)               │                                │
  │ handle Negative n => n         │                                │
──┼────────────────────────────────┼────────────────────────────────┼───────────────────────────────
5 │ (1 + (raise Negative ~2)       │                                │ Abandon the work inside the
  │  ^^^^^^^^^^^^^^^^^^^^^^^       │                                │ nearest handler.
  │ handle Div => 0)               │                                │
  │ handle Negative n => n         │                                │
──┼────────────────────────────────┼────────────────────────────────┼───────────────────────────────
6 │ ((raise Negative ~2)           │                                │ No rule of the handler
  │  ^^^^^^^^^^^^^^^^^^^           │                                │ matches, so the exception goes
  │ handle Div => 0)               │                                │ on.
  │ ^^^^^^^^^^^^^^^                │                                │
  │ handle Negative n => n         │                                │
──┼────────────────────────────────┼────────────────────────────────┼───────────────────────────────
7 │ (raise Negative ~2)            │                                │ Rule 1, `Negative n`, matches.
  │ ^^^^^^^^^^^^^^^^^^^            │                                │ Handle the exception, and
  │ handle Negative n => n         │                                │ remember that `n` is `~2`.
  │ ^^^^^^^^^^^^^^^^^^^^^^         │                                │
──┼────────────────────────────────┼────────────────────────────────┼───────────────────────────────
8 │ n                              │ n = ~2                         │ Replace `n` with `~2`.
  │ ^                              │                                │
──┼────────────────────────────────┼────────────────────────────────┼───────────────────────────────
9 │ ~2                             │                                │ Done.
exit: 0 *)
