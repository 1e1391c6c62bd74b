structure SMLofNJ =
struct
  fun exnHistory e = MLtonExn.history e

  fun getCmdName () = CommandLine.name ()
  fun getArgs () = CommandLine.arguments ()
  val getAllArgs = getArgs

  fun exportML (_ : string) : bool = Unsupported.fail "SMLofNJ.exportML"

  (* An executable is already the image, so it has nothing to write, and goes on to `main`. *)
  fun exportFn (name, main) : unit =
    (!Image.export name; OSProcess.exit (main (getCmdName (), getArgs ())))

  structure Cont = SMLofNJCont
  structure Internals = SMLofNJInternals
  structure Susp = SMLofNJSusp
  structure SysInfo = SMLofNJSysInfo
  structure Weak = SMLofNJWeak
end
