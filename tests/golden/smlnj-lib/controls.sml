structure C = Controls
structure R = ControlRegistry
fun line words = print (String.concatWith " " words ^ "\n")
fun number (name, pri, obscurity) =
  C.stringControl ControlUtil.Cvt.int (C.genControl {name = name, pri = pri, obscurity = obscurity, help = "", default = 1})

val (top, inner, plain) = (R.new {help = "top"}, R.new {help = "inner"}, R.new {help = "plain"})
val () = app (fn c => R.register top {ctl = number c, envName = NONE}) [("a", [2], 0), ("b", [1], 5), ("c", [1, 0], 1)]
val set = ControlSet.new ()
val () = ControlSet.insert (set, number ("max-depth", [], 0), ())
val () = R.registerSet inner {ctls = set, mkEnvName = SOME o ControlUtil.EnvName.toUpper "APP_"}
val () = R.register plain {ctl = number ("y", [], 0), envName = SOME "APP_UNSET"}
val () = R.nest top {prefix = SOME "in", pri = [2], obscurity = 0, reg = inner}
val () = R.nest top {prefix = NONE, pri = [1], obscurity = 2, reg = plain}
fun show (R.RTree {path, help, ctls, subregs}) =
  concat (path @ [":", help, ListFormat.listToString (C.name o #ctl) ctls, ListFormat.listToString show subregs])
val () = line [show (R.controls (top, NONE)), show (R.controls (top, SOME 2))]
val () = R.init top
val () = line (map (fn path => getOpt (Option.map C.get (R.control top path), "-")) [["in", "max-depth"], ["y"], ["max-depth"], []])

val a = valOf (R.control top ["a"])
val restore = C.save'restore a
val later = C.set' (a, "3")
val () = line [C.get a, (later (); C.get a), (restore (); C.get a), (ignore (C.set' (a, "x")); "") handle C.ValueSyntax {tyName, ctlName, value} => tyName ^ ctlName ^ value]

val flag = C.genControl {name = "v", pri = [], obscurity = 0, help = "", default = false}
val options = [C.mkOptionFlag {ctl = flag, short = "v", long = NONE}, C.mkOption {ctl = a, arg = "N", default = "9", short = "", long = SOME "a"}]
val _ = GetOpt.getOpt {argOrder = GetOpt.Permute, options = options, errFn = print} ["-v", "--a"]
val () = line [Bool.toString (C.get flag), C.get a, Bool.toString (valOf (#fromString ControlUtil.Cvt.bool "Yes"))]
(* RUN: APP_MAX_DEPTH=7 simile run
:top[b,c,a][:plain[y][],in:inner[max-depth][]] :top[c,a][in:inner[max-depth][]]
7 1 - -
1 3 1 intax
true 9 true
exit: 0 *)
