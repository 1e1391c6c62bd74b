(* The runtime remembers the last exception that was caught, but does not keep it alive. *)
structure F = MLton.Finalizable
exception E of int F.t
fun f () = let val x = F.new 1 in F.addFinalizer (x, fn _ => print "finalised\n"); raise E x end
fun g () = f () handle e => print (exnName e ^ "\n")
val () = (g (); MLton.GC.collect (); print "end\n")
(* RUN: simile run
E
finalised
end
exit: 0 *)
