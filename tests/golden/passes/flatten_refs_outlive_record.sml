(* A ref that is still needed must not keep the rest of its record alive. *)
datatype jobs = Done | Job of int ref * int array * jobs
fun make 0 = Done | make n = Job (ref 0, Array.array (1000, 0), make (n - 1))
fun main Done = ()
  | main (Job (steps, input, _)) =
  let val w = MLton.Weak.new input
  in MLton.GC.collect ();
     print (if isSome (MLton.Weak.get w) then "kept\n" else "freed\n");
     steps := !steps + 1; print (Int.toString (!steps) ^ "\n")
  end
val () = main (make (1 + length (CommandLine.arguments ())))
(* RUN: simile run
freed
1
exit: 0 *)
