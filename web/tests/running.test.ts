import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { SITE } from "../serve";
import { pageTest } from "./playground";

test("the whole site is at most 3 MB when compressed", () => {
  const sizes = readdirSync(SITE).map((name) => gzipSync(readFileSync(`${SITE}/${name}`)).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) <= 3_000_000, `${sizes}`);
});

pageTest(
  "hello world runs on a host that sends no headers",
  (site) => site.prints("Hello, world! 30! = 265252859812191058636308480000000"),
  { isolates: false },
);

pageTest("the examples run", async (site) => {
  await site.choose("Datatypes and patterns");
  await site.prints("1 2 3 5 8 9");
  await site.choose("Modules in several files");
  await site.prints("first second");
  await site.choose("A lexer and a parser");
  await site.prints(/^42\n/);

  await site.choose("Input, and maps from smlnj-lib");
  await site.type("to be or not to be");
  await site.click("End input");
  await site.prints("2 be 1 not 1 or 2 to");

  await site.choose("Exceptions and backtraces");
  await site.prints('NoMarks {student="Mads"}');
  await site.page.getByRole("button", { name: /^average.sml:6/ }).click();
  await site.shows("#editor .cm-activeLine", "raise NoMarks");
});

pageTest("the REPL has the editor's bindings, and survives an overflow", async (site) => {
  await site.write("fun double x = 2 * x\nfun down n = 1 + down (n + 1)");
  await site.type("double 21;");
  await site.prints("- double 21; val it = 42 : int");
  await site.type("down 0;");
  await site.prints("stack overflow");
  await site.type("Math.sqrt 0.25 + real it;");
  await site.prints("val it = 42.5 : real");
});

pageTest("Stop ends a silent loop and a printing one", async (site) => {
  for (const body of ["()", 'print "again\\n"']) {
    await site.run(`val () = print "begun\\n"\nval () = while true do ${body}`);
    await site.prints(body === "()" ? "begun" : "Earlier output is not shown.");
    await site.click("Stop");
    await site.prints("Stopped.");
  }
});

pageTest("long output arrives whole, with its two streams in order", async (site) => {
  await site.run(`fun say (out, text) = (TextIO.output (out, text); TextIO.flushOut out)
    fun line n = concat (List.tabulate (n, fn _ => "é"))
    val () = app (fn n => (say (TextIO.stdOut, line n); say (TextIO.stdErr, "|"))) [3, 40000, 30001]`);
  await site.prints(/\|Finished/);
  const parts = (await site.page.textContent("#transcript"))?.split("|");
  assert.deepEqual(
    parts?.slice(0, 3),
    [3, 40000, 30001].map((count) => "é".repeat(count)),
  );
});

pageTest("reals narrow in any direction, but otherwise round only to nearest", async (site) => {
  await site.run(`fun narrow mode = Real32.toLarge (Real32.fromLarge mode 0.1)
    val () = print (Bool.toString (narrow IEEEReal.TO_ZERO < 0.1))
    val () = print (Bool.toString (narrow IEEEReal.TO_POSINF > 0.1))
    val () = IEEEReal.setRoundingMode IEEEReal.TO_ZERO`);
  await site.prints(/truetrue.*rounds only to nearest/s);
});

pageTest("the timers advance as a program works", async (site) => {
  await site.run(`val timer = Timer.startCPUTimer ()
    fun spent () = Time.toMilliseconds (#usr (Timer.checkCPUTimer timer))
    val () = (while spent () < 50 do (); print ("spent " ^ LargeInt.toString (spent ())))`);
  await site.prints(/spent \d{2,4}Finished/);
});

pageTest("limits, and what a page lacks, give clear messages", async (site) => {
  await site.run("fun f 0 = 0 | f n = f (n - 1) - 1\nval () = print (Int.toString (f 1000000))");
  await site.prints("~1000000");
  await site.run("fun f n = f (n + 1) - 1\nval () = print (Int.toString (f 0))");
  await site.prints("error: stack overflow");
  await site.run(
    "val a = Array.array (200000000, 0)\nval () = print (Int.toString (Array.sub (a, 1)))",
  );
  await site.prints("error: out of memory");
  await site.run(`fun fill all = if length all < 0 then all else fill (Array.array (99999, 0) :: all)
    val () = (print "filling\\n"; app (fn a => print (Int.toString (Array.sub (a, 0)))) (fill []))`);
  await site.prints(/filling.*error: out of memory/s);
  await site.run("val _ = Posix.Process.fork ()");
  await site.prints("Not available in a web page");
  await site.run(`val x = ${"(".repeat(50_000)}1${")".repeat(50_000)}`);
  await site.prints(/error: .*nest/);
  await site.run("val x = 1 + true");
  await site.prints(/hello.sml:1:\d+: error/);
});

pageTest("a program's text and output stay text", async (site) => {
  const markup = "<img src=x><b>é</b>";
  await site.run(`(* ${markup} *)\nfun shout s = print s\nval () = shout "${markup}"`);
  await site.prints(markup);
  await site.pointAt("shout");
  await site.shows(".cm-tooltip", "string -> unit");
  await site.click("Step");
  await site.shows("#derivations", "<img src=x>");
  assert.equal(
    await site.page.locator("main b, main img:not(#diagram, .cm-widgetBuffer)").count(),
    0,
  );
});

test("the module has each function of libc that the library imports", () => {
  const table = readFileSync("host/libc/functions.cpp", "utf8");
  const imports = readdirSync("../lib", { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".sml"))
    .map((name) => readFileSync(`../lib/${name}`, "utf8"))
    .flatMap((text) =>
      [...text.matchAll(/_import\s+"(?!simile_)(\w+)"/g)].map((found) => found[1]),
    );
  const isListed = (name = "") =>
    new RegExp(`\\("?${name}\\b|REAL\\(${name.replace(/f$/, "")},`).test(table);
  assert.ok(imports.length > 100);
  // Only `:emit` imports `keep`, and its program is never linked.
  assert.deepEqual(
    imports.filter((name) => !isListed(name)),
    ["keep"],
  );
});
