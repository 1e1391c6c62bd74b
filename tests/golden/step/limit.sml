fun loop () = loop ()
val () = loop ()
(* RUN: COLUMNS=100 simile step --max-steps=2
# │ Target  │ Knowledge         │ Action
──┼─────────┼───────────────────┼───────────────────
1 │ loop () │ loop () = loop () │ Substitute `loop`.
  │ ^^^^^^^ │                   │
──┼─────────┼───────────────────┼───────────────────
2 │ loop () │ loop () = loop () │ Substitute `loop`.
  │ ^^^^^^^ │                   │
──┼─────────┼───────────────────┼───────────────────
3 │ loop () │                   │ Stopped.
simile: error: stopped at the limit of 2 steps; the program may be endless
hint: `--max-steps=N` sets the limit, and 0 lifts it
exit: 1 *)
