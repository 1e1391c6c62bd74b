fun hoard arrays = if length arrays < 0 then arrays else hoard (Array.array (1000, 0) :: arrays)
val () = TextIO.output (TextIO.stdOut, "buffered\n")
val () = print (Int.toString (length (hoard [])))
(* RUN: SIMILE_MAX_HEAP=1M simile run
buffered
error: out of memory: the program needs more than 1 MiB of heap
  at heap_exhausted.sml:1:65 in hoard
  called from heap_exhausted.sml:3:39
hint: look for a recursion that never ends, or raise SIMILE_MAX_HEAP
exit: 1 *)
