import assert from "node:assert/strict";
import { pageTest } from "./playground";

pageTest("steps go forward and back, under two strategies", async (site) => {
  const current = () => site.page.locator("[aria-current=step] pre").allTextContents();
  await site.choose("Eager and lazy evaluation");
  await site.shows(".derivation h3", "lazy");
  await site.click("Forward");
  assert.deepEqual(await current(), ["first (square 3, square (square 5))", "square (1 + 2)"]);
  await site.page.keyboard.press("End");
  assert.deepEqual(await current(), ["9", "9"]);
  await site.page.keyboard.press("ArrowLeft");
  assert.deepEqual(await current(), ["first (9, 625)", "9"]);
  await site.page.fill("#step-expression", "square true");
  await site.page.keyboard.press("Enter");
  await site.shows("#step-messages", "error");
});

pageTest("steps go into the library, and over a call", async (site) => {
  const { page } = site;
  await site.write("fun double x = x + x\nval six = foldl op+ 0 [double 1, 4]");
  await site.click("Step");
  await page.selectOption("#step-strategies", "eager");
  await site.shows("#step[aria-busy=false] #step-count", "0 / 3");
  await site.click("Over");
  await site.shows("[aria-current=step] pre", "[2, 4]");
  await page.getByLabel("Step into the library").check();
  await site.shows("#step[aria-busy=false] #step-count", "2 / 7");
  await site.click("Last");
  await site.shows("#derivations", "foldl (op +) 2 [4]");
});

pageTest("Stop ends the stepper", async (site) => {
  await site.write("val _ = OS.Process.sleep (Time.fromSeconds 1000)\nval two = 1 + 1");
  await site.click("Step");
  await site.click("Stop");
  await site.shows("#step-messages", "Stopped.");
  assert.ok(await site.page.isDisabled("#stop"));
});

pageTest("each stage is shown, and tied to the source", async (site) => {
  await site.choose("A tail call is a loop");
  const show = (stage: string) => site.page.locator("#stage-choices").getByText(stage).click();
  const counterparts = {
    Tokens: /5:\d+ +name +length/,
    Tree: "(flat 1 + length rest)",
    Core: "%add",
    SSA: "call length",
    Bytecode: /= call length/,
    "x86-64": /call +length/,
    AArch64: /bl +length/,
  };
  for (const [stage, line] of Object.entries(counterparts)) {
    await show(stage);
    await site.page.locator("#stages[aria-busy=false]").waitFor();
    await site.editor().getByText("1", { exact: true }).hover();
    await site.shows("#listing .lit", line);
  }
  await site.editor().getByText("Point at").hover();
  await site.page
    .locator("#listing .cm-line", { hasText: /bl +length/ })
    .first()
    .hover();
  await site.shows("#editor .lit", "1 + length rest");
  await show("Types");
  await site.page.locator("#listing .cm-line", { hasText: "sum : int list * int -> int" }).hover();
  await site.shows("#editor .lit", "fun sum ([], total)");
  await site.write("val () = print (Int.toString (6 * 7))");
  await show("Simplified");
  await site.shows("#listing", "42");
});

pageTest(
  "a recipe has a plan and a diagram, which fit a dark and narrow screen",
  async (site) => {
    const { page } = site;
    await site.click("Bootstrap");
    await site.click("Open an example");
    await site.shows("#plan", "mlton");
    await page.locator("#diagram").evaluate((image: HTMLImageElement) => image.decode());
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
    await site.click("Run");
    await site.prints("has no .sml file");
    await site.click("Bootstrap");
    await site.write("machine = 3");
    await site.shows("#bootstrap-messages", "recipe.toml:1");
  },
  { viewport: { width: 375, height: 700 }, colorScheme: "dark" },
);
