val _ = foldl op+ 0 [1]
(* RUN: simile step --into=List --substitute
# │ Target                  │ Knowledge                          │ Action
──┼─────────────────────────┼────────────────────────────────────┼──────────────────────────────────
1 │ foldl (op +) 0 [1]      │ foldl f acc [] = acc               │ Clause 2,
  │ ^^^^^^^^^^^^^^^^^^      │ | foldl f acc (x :: xs) =          │ `foldl f acc (x :: xs)`, matches.
  │                         │     foldl f (f (x, acc)) xs        │ Substitute `foldl`, where `f` is
  │                         │                                    │ `+`, `acc` is `0`, `x` is `1` and
  │                         │                                    │ `xs` is `[]`.
──┼─────────────────────────┼────────────────────────────────────┼──────────────────────────────────
2 │ foldl (op +) (1 + 0) [] │                                    │ Compute `1 + 0`.
  │               ^^^^^     │                                    │
──┼─────────────────────────┼────────────────────────────────────┼──────────────────────────────────
3 │ foldl (op +) 1 []       │ foldl f acc [] = acc               │ Clause 1, `foldl f acc []`,
  │ ^^^^^^^^^^^^^^^^^       │ | foldl f acc (x :: xs) =          │ matches. Substitute `foldl`,
  │                         │     foldl f (f (x, acc)) xs        │ where `f` is `+` and `acc` is
  │                         │                                    │ `1`.
──┼─────────────────────────┼────────────────────────────────────┼──────────────────────────────────
4 │ 1                       │                                    │ Done.
exit: 0 *)
