fun f x = x + x;
val counter = ref 0; val () = (print "once\n"; counter := 3);
:step f (!counter)
:step nothing
:emit ast f 1
:emit core f 1
:emit nonsense 1
f 4;
(* RUN: simile repl
val f = fn : int -> int
val counter = ref 0 : int ref
once
# │ Target       │ Knowledge      │ Action
──┼──────────────┼────────────────┼──────────────────────────────────────────────
1 │ f (!counter) │ counter = ref₁ │ Replace `counter` with `ref₁`.
  │     ^^^^^^^  │ ref₁ ↦ 3       │
──┼──────────────┼────────────────┼──────────────────────────────────────────────
2 │ f (!ref₁)    │ ref₁ ↦ 3       │ Read `ref₁`.
  │    ^^^^^     │                │
──┼──────────────┼────────────────┼──────────────────────────────────────────────
3 │ f 3          │ f x = x + x    │ Substitute `f`, and remember that `x` is `3`.
  │ ^^^          │                │
──┼──────────────┼────────────────┼──────────────────────────────────────────────
4 │ x + x        │ x = 3          │ Replace `x` with `3`.
  │ ^   ^        │                │
──┼──────────────┼────────────────┼──────────────────────────────────────────────
5 │ 3 + 3        │                │ Compute `3 + 3`.
  │ ^^^^^        │                │
──┼──────────────┼────────────────┼──────────────────────────────────────────────
6 │ 6            │                │ Done.
stdIn:4:7: error: unbound value `nothing` [unbound]
4 |       nothing
  |       ^^^^^^^
(expression (flat f 1))
val (it.0 : int64) = (f.1 1)
error: `:emit` takes one of tokens, ast, types, core, lambda, ssa, bytecode, lir, asm
val it = 8 : int
exit: 0 *)
