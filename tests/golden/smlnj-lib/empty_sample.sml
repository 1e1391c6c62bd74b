(* No statistic has a value for a sample without points. *)
open UnivariateStats

val nothing = evaluate (hempty ())
val () =
  app
    (fn statistic => print (Real.toString (statistic nothing) ^ "\n"))
    [mean, variance, standardDeviation, skew, kurtosis, averageDeviation]
(* RUN: simile run
nan
nan
nan
nan
nan
nan
exit: 0 *)
