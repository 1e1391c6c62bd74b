// Opens the built site in Chromium, for the tests.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { after, test } from "node:test";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { siteServer } from "../serve";

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

export class Playground {
  constructor(readonly page: Page) {}

  editor = () => this.page.locator("#editor .cm-content:visible");
  click = (name: string) => this.page.getByRole("button", { name, exact: true }).click();
  choose = (label: string) => this.page.selectOption("#programs", { label });

  /** Waits until the element holds this text. */
  async shows(selector: string, hasText: string | RegExp): Promise<void> {
    const all = this.page.locator(selector);
    await all
      .filter({ hasText, visible: true })
      .first()
      .waitFor()
      .catch(async () => assert.fail(`${selector} lacks ${hasText}: ${await all.allInnerTexts()}`));
  }

  prints = (text: string | RegExp) => this.shows("#transcript", text);

  async write(text: string): Promise<void> {
    await this.editor().focus();
    await this.page.keyboard.press("Control+a");
    await this.page.keyboard.insertText(text);
  }

  async run(text: string): Promise<void> {
    await this.write(text);
    await this.page.keyboard.press("Control+Enter");
  }

  /** Moves the pointer to the last place where the editor has this word. */
  async pointAt(word: string): Promise<void> {
    const { x, y } = await this.editor().evaluate((editor, word) => {
      const range = document.createRange();
      const texts = document.createTreeWalker(editor, NodeFilter.SHOW_TEXT);
      for (let text = texts.nextNode(); text; text = texts.nextNode()) {
        const at = text.textContent?.lastIndexOf(word) ?? -1;
        if (at < 0) continue;
        range.setStart(text, at);
        range.setEnd(text, at + word.length);
      }
      const { x, y, width, height } = range.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }, word);
    await this.page.mouse.move(x, y);
  }

  async type(line: string): Promise<void> {
    await this.page.fill("#input", line);
    await this.page.press("#input", "Enter");
  }
}

/** The test also fails if the page throws, or asks anything of another site. */
export function pageTest(
  name: string,
  body: (playground: Playground) => Promise<void>,
  { isolates = true, ...options }: BrowserContextOptions & { isolates?: boolean } = {},
): void {
  test(name, async (t) => {
    const server = siteServer(isolates).listen(0, "127.0.0.1");
    await once(server, "listening");
    const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ permissions, ...options });
    t.after(async () => {
      await context.close();
      server.close();
    });
    context.setDefaultTimeout(30_000);
    const faults: string[] = [];
    context.on("weberror", (fault) => faults.push(String(fault.error().stack)));
    context.on(
      "request",
      (request) => request.url().includes(origin) || faults.push(request.url()),
    );
    const page = await context.newPage();
    await page.goto(origin);
    const playground = new Playground(page);
    await playground.prints("Finished in"); // The first example runs by itself.
    await body(playground);
    assert.deepEqual(faults, []);
  });
}
