fun say words = print (String.concatWith " " words ^ "\n")
fun quote s = "[" ^ String.toString s ^ "]"
fun describe (IO.Io {cause, ...}) = "Io(" ^ describe cause ^ ")"
  | describe (OS.SysErr (_, SOME error)) = OS.errorName error
  | describe e = exnName e
fun outcome f = (ignore (f ()); "ok") handle e => describe e
open OS.Path

val paths = ["", "/", "//", "/a", "//a", "a/", "a//b", ".", "..", "a/.", "/..", "../a/../..", ".x.y"]
val () = app (fn f => say (map (quote o f) paths))
  [mkCanonical, getParent, dir, file, base, toString o fromString, joinDirFile o splitDirFile,
   fn p => concat (p, "z"), fn p => concat (p, "")]
val () =
  say (map (fn (path, origin) => mkRelative {path = path, relativeTo = origin})
         [("/a/b", "/a/b/"), ("/a/b/", "/a/b"), ("/", "/a"), ("/a/b/../c", "/a/d"), ("/a", "/")])
val () =
  say [outcome (fn () => joinDirFile {dir = "a", file = "b/c"}),
       outcome (fn () => toString {isAbs = true, vol = "", arcs = ["a/b"]}),
       outcome (fn () => mkAbsolute {path = "a", relativeTo = "b"})]
(* RUN: simile run
[.] [/] [/] [/a] [/a] [a] [a/b] [.] [..] [a] [/] [../..] [.x.y]
[..] [/] [//..] [/] [/] [a/..] [a/] [..] [../..] [a/..] [/../..] [../a/../../..] [.]
[] [/] [/] [/] [/] [a] [a/] [] [] [a] [/] [../a/..] []
[] [] [] [a] [a] [] [b] [.] [..] [.] [..] [..] [.x.y]
[] [/] [//] [/a] [//a] [a/] [a//b] [.] [..] [a/.] [/..] [../a/../..] [.x]
[] [/] [//] [/a] [//a] [a/] [a//b] [.] [..] [a/.] [/..] [../a/../..] [.x.y]
[] [/] [/] [/a] [/a] [a/] [a/b] [.] [..] [a/.] [/..] [../a/../..] [.x.y]
[z] [/z] [//z] [/a/z] [//a/z] [a/z] [a//b/z] [./z] [../z] [a/./z] [/../z] [../a/../../z] [.x.y/z]
[] [/] [/] [/a] [//a] [a] [a//b] [.] [..] [a/.] [/..] [../a/../..] [.x.y]
. . .. ../b/../c a
InvalidArc InvalidArc Path
exit: 0 *)
