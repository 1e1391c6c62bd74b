"""The language server's side of JSON-RPC, and its positions and paths."""

import json
import random

from harness.command_line import Sandbox, expect_mention
from harness.editor import FEATURES, Editor, editing, edited, same


def test_life_of_a_session(box: Sandbox) -> None:
    with Editor(box.executable, box.folder, ["--stdio"]) as editor:
        same(editor.exchange("textDocument/hover", {})["error"]["code"], -32002)
        watches = {"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": True}}}
        same(editor.initialize(capabilities=watches)["serverInfo"]["name"], "simile")
        same(editor.receive()["method"], "client/registerCapability")
        editor.send_bytes(b'{"jsonrpc": "2.0", "id": "watch", "result": null}')
        same(editor.exchange("no/such", {})["error"]["code"], -32601)
        editor.notify("$/cancelRequest", id=7)
        same(editor.request("shutdown"), None)
        same(editor.exchange("workspace/symbol", {"query": ""})["error"]["code"], -32600)
        editor.notify("exit")
        same(editor.server.wait(), 0)


def test_input_that_is_not_the_protocol(box: Sandbox) -> None:
    same(box.simile("lsp", stdin="").status, 1)
    same(box.simile("lsp", stdin="Content-Length: 10\r\n\r\n{").status, 1)
    expect_mention(box.simile("lsp", stdin="val x = 1\r\n\r\n"), "has no `Content-Length`")
    expect_mention(box.simile("lsp", stdin="Content-Length: 99999999999\r\n\r\n"), "longer than")
    expect_mention(box.simile("lsp", stdin="x" * 10000), "does not end")
    expect_mention(box.simile("lsp", stdin="content-length:2\r\nContent-Type: a/b\r\n\r\n[]"), "-32600")
    expect_mention(box.simile("lsp", "absent.mlb"), "no project file", status=2)


def test_bad_messages_are_survived(box: Sandbox) -> None:
    odd: list[object] = [None, True, -1, 1e99, "", "file:///", [], [[]], {}, {"line": -5, "character": 1e20}]
    chance = random.Random(1)
    with editing(box, {"a.sml": "val x = 1\n"}) as editor:
        for body in [b"", b"{", b"\xff", b"3", b'{"id": 1}', b'{"id": [], "method": "x"}', b"[" * 50000]:
            editor.send_bytes(body)
            assert editor.response()["error"]["code"] in (-32700, -32600)
        place = {"line": 0, "character": 4}
        for feature in FEATURES * 10:
            params = {"textDocument": {"uri": editor.uri("a.sml")}, "position": place, "newName": "y",
                      "range": {"start": place, "end": chance.choice(odd)}, "context": {"only": chance.choice(odd)}}
            params[chance.choice(list(params))] = chance.choice(odd)
            response = editor.exchange(f"textDocument/{feature}", chance.choice([params] * 5 + odd[:3]))
            assert "result" in response or response["error"]["code"] in (-32602, -32803), response
        for value in odd:
            editor.exchange("completionItem/resolve", {"data": value, "label": value})
            for method in ["textDocument/didOpen", "textDocument/didChange", "workspace/didChangeWatchedFiles",
                           "workspace/didChangeConfiguration", "workspace/didChangeWorkspaceFolders"]:
                editor.notify(method, textDocument={"uri": editor.uri("a.sml"), "text": [value]}, changes=value,
                              contentChanges=[value], event=value, settings={"lineWidth": value, "projects": value})
        assert "val x : int" in json.dumps(editor.ask("hover", "a.sml", "‸x"))
        editor.told.clear()


def test_positions_count_utf16_units(box: Sandbox) -> None:
    name = "my földer/é #1%.sml"
    for start, ending in [("", "\n"), ("", "\r\n"), ("", "\r"), ("\ufeff", "\r\n")]:
        text = f'{start}val s = ("é😀", 1) val t = s{ending}\t(* 日本語 😀 *) val u = (t, nope)'
        with editing(box, {name: text}) as editor:
            [error] = editor.await_diagnostics(name)
            same(editor.excerpt(name, error["range"]), "nope")
            editor.replace(name, "nope", "s")
            same(editor.await_diagnostics(name), [])
            [edits] = editor.ask("rename", name, "= ‸s", newName="pair")["changes"].values()
            same(edited(editor.text(name), edits),
                 text.replace("val s", "val pair").replace("= s", "= pair").replace("nope", "pair"))


def test_a_closed_file_may_have_a_mark_and_any_bytes(box: Sandbox) -> None:
    files = {"p.mlb": "$(SML_LIB)/basis/basis.mlb a.sml b.sml", "a.sml": "\ufeff(* \udce9\udce9 *) val x = 1",
             "b.sml": "val y = x"}
    with editing(box, files) as editor:
        [place] = editor.ask("definition", "b.sml", "‸x")
        same(place["range"]["start"], {"line": 0, "character": 13})


def test_a_document_without_a_file(box: Sandbox) -> None:
    with editing(box, {}) as editor:
        editor.open("untitled:1", "val x = 1\nval y = x + true")
        same(editor.problems(), ["untitled:1:2 type-mismatch"])
        same(editor.places(editor.ask("definition", "untitled:1", "= ‸x")), ["untitled:1:1 x"])


def test_a_folder_behind_a_link_keeps_its_path(box: Sandbox) -> None:
    for name, text in {"p.mlb": "a.sml b.sml", "a.sml": "val x = ()", "b.sml": "val y = x"}.items():
        box.write(f"real/{name}", text)
    (box.folder / "link").symlink_to("real")
    with Editor(box.executable, box.folder / "link") as editor:
        editor.initialize()
        editor.open("b.sml")
        same(editor.places(editor.ask("definition", "b.sml", "‸x")), ["a.sml:1 x"])


def test_typing_with_requests_everywhere(box: Sandbox) -> None:
    text = ('signature S = sig type \'a t val e : \'a t end\nfunctor F (X : S) : sig val f : int -> int end =\n'
            'struct\n  datatype d = A | B of {x : int}\n  infix ++ fun a ++ b = #x a (* c *)\n'
            '  fun f n = let val l = List.map (fn A => "é") [] in case l of [] => n end\nend\n')
    chance = random.Random(1)
    with editing(box, {"a.sml": ""}) as editor:
        for offset, character in enumerate(text):
            editor.splice("a.sml", offset, offset, character)
            for feature in FEATURES:
                editor.try_feature(feature, "a.sml", chance.choice([offset + 1, chance.randint(0, offset)]))
            same(editor.faults(), [])
