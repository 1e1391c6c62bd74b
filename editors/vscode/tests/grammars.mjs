// Runs the grammars on VS Code's own engine.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const { grammars } = readJson("package.json").contributes;
await oniguruma.loadWASM(readFileSync("node_modules/vscode-oniguruma/release/onig.wasm"));
const registry = new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async (scope) => readJson(grammars.find((each) => each.scopeName === scope).path),
});

// Each token's text, with its innermost scope.
async function scopesOf(language, text) {
  const grammar = await registry.loadGrammar(`source.${language}`);
  const scopes = new Map();
  let state = textmate.INITIAL;
  for (const line of text.split("\n")) {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    for (const token of tokens) scopes.set(line.slice(token.startIndex, token.endIndex).trim(), token.scopes.at(-1));
    state = ruleStack;
  }
  return scopes;
}

const CASES = [
  ["sml", "(* a (* b *)\nval *) fun f' x = x", { val: "comment", fun: "keyword", "f'": "entity.name.function" }],
  ["sml", '"(*" ^ if\' ^ #"\\"" ^ end_', { "(*": "string", "if'": "variable", '\\"': "constant", end_: "variable" }],
  ["sml", '"a\\\n  \\val" orelse', { val: "string", orelse: "keyword" }],
  ["sml", '"open \\q\nval', { "\\q": "invalid", val: "keyword" }],
  ["sml", "~1.5e~3 0wx1F x1 #2", { "~1.5e~3": "constant", "0wx1F": "constant", x1: "variable", "#2": "variable" }],
  ["sml", "datatype 'a t = A of List.u", { "'a": "entity", t: "entity.name.type", List: "entity.name.namespace" }],
  ["sml-mlb", "local $(LIB)/basis/in.mlb in end.sml", { "$(LIB)": "variable", in: "keyword", "end.sml": "string" }],
  ["sml-cm", "Library structure A is\n#if 1\n$/basis.cm is.sml", { is: "keyword", "#if": "keyword", "is.sml": "string" }],
  ["sml-lex", 'val n = 1\n%%\n%s A;\n%%\n<A>"(*"|["(] => (f (x; y);\nraise E);\n{d}', {
    val: "keyword", "%s": "keyword", '"(*"': "string", '["(]': "string.regexp", raise: "keyword", "{d}": "variable",
  }],
  ["sml-yacc", '%%\n%term A of int\n%%\nexp : A (if f ")" then (* c *) 1)\nend : A ()', {
    "%term": "keyword", exp: "entity", then: "keyword", c: "comment", end: "entity",
  }],
];

for (const [language, text, wanted] of CASES) {
  test(`${language}: ${JSON.stringify(text)}`, async () => {
    const scopes = await scopesOf(language, text);
    for (const [token, scope] of Object.entries(wanted)) {
      assert.equal(scopes.get(token)?.slice(0, scope.length), scope, token);
    }
  });
}
