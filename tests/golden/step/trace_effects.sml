val total = ref 0
fun add n = (total := !total + n; print "added\n")
val _ = (app add [2]; print "bye"; OS.Process.exit OS.Process.success) : unit
(* RUN: simile step --format=trace --into=app
    (app add [2]; print "bye"; OS.Process.exit OS.Process.success)   (* ref₁ ↦ 0 *)
==> (add 2; app add []; print "bye"; OS.Process.exit OS.Process.success)
==> (total := !total + 2; print "added\n"; …)
==> (ref₁ := !ref₁ + 2; …)
==> (ref₁ := 0 + 2; print "added\n"; app add []; print "bye"; OS.Process.exit OS.Process.success)
==> (ref₁ := 2; print "added\n"; app add []; print "bye"; OS.Process.exit OS.Process.success)
==> ((); print "added\n"; app add []; print "bye"; OS.Process.exit OS.Process.success)
    (* ref₁ ↦ 2 *)
==> (print "added\n"; app add []; print "bye"; OS.Process.exit OS.Process.success)
==> ((); app add []; print "bye"; OS.Process.exit OS.Process.success)   (* prints "added\n" *)
==> (app add []; print "bye"; OS.Process.exit OS.Process.success)
==> ((); print "bye"; OS.Process.exit OS.Process.success)
==> (print "bye"; OS.Process.exit OS.Process.success)
==> ((); OS.Process.exit OS.Process.success)   (* prints "bye" *)
==> OS.Process.exit OS.Process.success
==> OS.Process.exit 0
exit: 0 *)
