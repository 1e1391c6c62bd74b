// Connects CodeMirror's client to `simile lsp`.
import { LSPClient, languageServerExtensions, type Transport } from "@codemirror/lsp-client";
import DOMPurify from "dompurify";
import { FOLDER } from "../simile/instance";
import { Process } from "../simile/process";
import { contentsOf, entryPoints, isSource, type SourceFile } from "../work/program";
import { smlLanguage } from "./appearance";

export const uriOf = (name: string) => `file://${FOLDER}/${encodeURIComponent(name)}`;

class Connection implements Transport {
  readonly process: Process;
  private readonly handlers = new Set<(message: string) => void>();
  private unread = new Uint8Array();

  constructor(files: Record<string, string>) {
    this.process = new Process(
      { args: ["lsp"], files },
      {
        output: (stream, bytes) =>
          stream === "stdout" ? this.receive(bytes) : console.warn(new TextDecoder().decode(bytes)),
      },
    );
  }

  subscribe = (handler: (message: string) => void) => void this.handlers.add(handler);
  unsubscribe = (handler: (message: string) => void) => void this.handlers.delete(handler);

  send(message: string): void {
    const encoder = new TextEncoder();
    const { length } = encoder.encode(message);
    this.process.write(encoder.encode(`Content-Length: ${length}\r\n\r\n${message}`));
  }

  private receive(bytes: Uint8Array): void {
    const joined = new Uint8Array(this.unread.length + bytes.length);
    joined.set(this.unread);
    joined.set(bytes, this.unread.length);
    this.unread = joined;
    const decoder = new TextDecoder();
    for (;;) {
      const header = /^Content-Length: (\d+)\r\n\r\n/.exec(
        decoder.decode(this.unread.slice(0, 40)),
      );
      if (!header) return;
      const end = header[0].length + Number(header[1]);
      if (end > this.unread.length) return;
      const message = decoder.decode(this.unread.subarray(header[0].length, end));
      this.unread = this.unread.subarray(end);
      for (const handler of this.handlers) handler(message);
    }
  }
}

/** A server knows one set of files. Their texts reach it through the client as they change. */
export function startLanguageServer(files: SourceFile[]): { client: LSPClient; stop(): void } {
  const contents = contentsOf(files);
  const sources = entryPoints(files).filter(isSource);
  // The server has no command line to learn the order of the files from, but it follows `use`.
  if (sources.length > 1) {
    contents["(tabs).sml"] = sources.map((name) => `use "${name}";\n`).join("");
  }
  const connection = new Connection(contents);
  const client = new LSPClient({
    rootUri: `file://${FOLDER}`,
    timeout: 120_000, // The first request waits for the module to download.
    extensions: languageServerExtensions(),
    highlightLanguage: () => smlLanguage,
    // Documentation is Markdown from the program's comments.
    sanitizeHTML: (html) =>
      DOMPurify.sanitize(html, {
        ALLOWED_TAGS: ["p", "pre", "code", "span", "em", "strong", "ul", "ol", "li", "br", "hr"],
        ALLOWED_ATTR: ["class"],
      }),
  }).connect(connection);
  return { client, stop: () => connection.process.stop() };
}
