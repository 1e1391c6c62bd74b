open GetOpt
val options =
  [ {short = "aA", long = ["all"], desc = NoArg (fn () => "a"), help = "Set A\nand more"}
  , {short = "b", long = ["set-b", "bb"], desc = ReqArg (fn s => "b" ^ s, "N"), help = "B"}
  , {short = "c", long = ["cval", "set-c"], desc = OptArg (fn s => "c" ^ Option.getOpt (s, "-"), "n"), help = "C"} ]
val () = print (usageInfo {header = "usage:", options = options})
fun try order line =
  let
    val (found, rest) = getOpt {argOrder = order, options = options, errFn = fn s => print (s ^ "\n")} (String.tokens Char.isSpace line)
  in
    print (String.concatWith " " (found @ "/" :: rest) ^ "\n")
  end
val () = app (try Permute)
  ["-aA x -bfoo -b y -c z -cq", "--set --set-b v --set-b=w --cv=3 --cval k", "-b", "--bb", "--all=1", "-z --zz=3 -az -za", "x -- -a", "--bb= -ab 1"]
val () = app (try RequireOrder) ["-a x -a", "-a -z -a"]
val () = app (try (ReturnInOrder (fn s => "<" ^ s ^ ">"))) ["x -a -- -a", "-z x"]
(* RUN: simile run
usage:
  -a, -A  --all                    Set A
                                   and more
  -b N    --set-b=N, --bb=N        B
  -c[n]   --cval[=n], --set-c[=n]  C
a a bfoo by c- cq / x z
option `--set' is ambiguous; could be one of:
  -a, -A  --all                    Set A
                                   and more
  -b N    --set-b=N, --bb=N        B
  -c[n]   --cval[=n], --set-c[=n]  C

bv bw c3 c- / --set k
option `-b' requires an argument N
/ -b
option `--bb' requires an argument N
/ --bb
option `--all' does not allow an argument
/ --all=1
unrecognized option `-z'
unrecognized option `--zz'
unrecognized option `-z'
unrecognized option `-z'
a / -z --zz=3 -z -za
/ x -- -a
b a b1 /
a / x -a
unrecognized option `-z'
a a / -z
<x> a <--> <-a> /
unrecognized option `-z'
<x> / -z
exit: 0 *)
