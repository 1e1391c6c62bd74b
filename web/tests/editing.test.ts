import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Playground, pageTest } from "./playground";

pageTest("the editor has errors, completion and formatting", async (site) => {
  const { keyboard } = site.page;
  await site.write("val x = 1 + missing");
  await site.shows(".cm-lintRange-error", "missing");
  await site.write("val y = List.mapP");
  await keyboard.press("Control+Space");
  await site.shows(".cm-tooltip-autocomplete", "mapPartial");
  await site.write("fun   f(x)=x+1");
  await site.click("Format");
  await site.shows("#editor", /fun f \(?x\)? = x \+ 1/);
});

pageTest("the editor knows the earlier files", async (site) => {
  await site.choose("Modules in several files");
  await site.write("val a = Queue.empty\nval b = Queue.missing");
  await site.shows(".cm-lintRange-error", "missing");
  assert.equal(await site.page.locator(".cm-lintRange-error").count(), 1);
});

pageTest("work survives a reload, and a link runs and overwrites nothing", async (site) => {
  const { page } = site;
  await site.write('val () = print "shared"');
  await site.click("Copy link");
  await site.shows("#notice", "clipboard");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await site.write("val mine = 1");
  await page.reload();
  await site.shows("#editor", "val mine = 1");

  const other = new Playground(await page.context().newPage());
  await other.page.goto(link);
  await other.shows("#editor", 'print "shared"');
  assert.ok(await other.page.isDisabled("#stop"));
  assert.equal(await other.page.textContent("#transcript"), "");
  await other.write("val theirs = 2");
  await other.choose("Hello, world (2)");
  await other.shows("#editor", "val mine = 1");
  await other.choose("Hello, world (3)");
  await other.shows("#editor", "val theirs = 2");
  await other.page.goto(link.slice(0, -9));
  await other.shows("#notice", "damaged");
});

pageTest("files are opened, added and saved", async (site) => {
  const { page } = site;
  const buffer = Buffer.from('\uFEFFval () =\r\n\tprint (greet name ^ "é")');
  await page.setInputFiles("#chooser", { name: "my file.sml", mimeType: "text/plain", buffer });
  await site.shows("#files [aria-pressed=true]", "my file.sml");
  page.once("dialog", (dialog) => dialog.accept("name.sml"));
  await site.click("Files…");
  await site.click("Add a file…");
  await site.run('val name = "disk"');
  await site.prints("Hello, disk! é");
  const saving = page.waitForEvent("download");
  await page.keyboard.press("Control+s");
  const saved = await saving;
  assert.equal(saved.suggestedFilename(), "name.sml");
  assert.equal(readFileSync(await saved.path(), "utf8"), 'val name = "disk"');
});

pageTest("files are renamed, ordered and removed, and a bad name is refused", async (site) => {
  const { page } = site;
  const act = async (action: string, answer?: string) => {
    if (answer !== undefined) page.once("dialog", (dialog) => dialog.accept(answer));
    await site.click("Files…");
    await site.click(action);
  };
  const names = () => page.locator("#files button").allTextContents();
  await site.choose("Modules in several files");
  await act("Rename it…", "../up.sml");
  await site.shows("#notice", "is not a file's name");
  await act("Rename it…", "serve.sml");
  await act("Move it earlier");
  assert.deepEqual(await names(), ["queue.sig", "serve.sml", "queue.sml"]);
  await site.shows(".cm-lintRange-error", "pop");
  await act("Remove it", "");
  await page.reload();
  await site.shows("#files", "queue.sml");
  assert.deepEqual(await names(), ["queue.sig", "queue.sml"]);
});

pageTest("the keyboard alone leaves the editor and reaches another view", async (site) => {
  const { keyboard } = site.page;
  await site.write("val answer = 6 * 7");
  // The tabs Console and Step follow the editor.
  for (const key of ["Escape", "Tab", "Tab", "Enter"]) await keyboard.press(key);
  await site.shows("[aria-current=step]", "6 * 7");
  await keyboard.press("Control+Shift+Enter");
  await keyboard.type("answer + 1;\n");
  await site.prints("val it = 43 : int");
  await keyboard.press("Control+.");
  await site.prints("Stopped.");
});
