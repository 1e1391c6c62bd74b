"""Plays an editor to `simile lsp`. The tests and tools/editor share it."""

import json
import os
import re
import select
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlparse

from .command_line import Sandbox
from .model import TIME_LIMIT_SECONDS, Failure, decode, encode

Json = Any
CURSOR = "‸"
LINE_END = re.compile(r"\r\n|\r|\n")
REQUEST_FAILED = -32803
CAPABILITIES = {"textDocument": {"hover": {"contentFormat": ["markdown"]},
                                 "documentSymbol": {"hierarchicalDocumentSymbolSupport": True}}}
FEATURES = ["hover", "definition", "declaration", "implementation", "typeDefinition", "references",
            "documentHighlight", "completion", "signatureHelp", "inlayHint", "documentSymbol", "foldingRange",
            "semanticTokens/range", "formatting", "prepareRename", "rename", "codeAction"]


class Refused(Failure):
    """The server would not do what was asked, and said why."""


def position_in(text: str, offset: int) -> Json:
    lines = LINE_END.split(text[:offset])
    return {"line": len(lines) - 1, "character": len(lines[-1].encode("utf-16-le", "replace")) // 2}


def offset_in(text: str, position: Json) -> int:
    start: int = ([0] + [end.end() for end in LINE_END.finditer(text)])[position["line"]]
    units = text[start:start + position["character"]].encode("utf-16-le", "replace")
    return start + len(units[:2 * position["character"]].decode("utf-16-le"))


def edited(text: str, edits: list[Json]) -> str:
    spans = [(offset_in(text, edit["range"]["start"]), offset_in(text, edit["range"]["end"]), edit["newText"])
             for edit in edits]
    for start, end, new in sorted(spans, reverse=True):
        text = text[:start] + new + text[end:]
    return text


class Editor:
    """Files are named by their paths from `folder`."""

    def __init__(self, simile: Path, folder: Path, flags: Sequence[str] = ()) -> None:
        self.folder = folder
        self.server = subprocess.Popen([simile, "lsp", *flags], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                       env={**os.environ, "XDG_CACHE_HOME": str(folder / ".cache")})
        self.texts: dict[str, str] = {}  # of the open files
        self.shown: dict[str, Json] = {}  # the last diagnostics of each file
        self.told: list[Json] = []  # the server's other notifications and requests
        self.version = 0
        self.received = bytearray()

    def send_bytes(self, body: bytes) -> None:
        assert self.server.stdin
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.server.stdin.flush()

    def receive(self) -> Json:
        assert self.server.stdout
        while True:
            header = re.match(rb"Content-Length: (\d+)\r\n\r\n", self.received)
            if header and len(self.received) >= (end := header.end() + int(header[1])):
                break
            if not select.select([self.server.stdout], [], [], TIME_LIMIT_SECONDS)[0]:
                raise Failure("the server is silent")
            if not (more := os.read(self.server.stdout.fileno(), 1 << 20)):
                raise Failure(f"the server has ended, with status {self.server.wait()}")
            self.received += more
        message = json.loads(self.received[header.end():end])
        del self.received[:end]
        if message.get("method") == "textDocument/publishDiagnostics":
            self.shown[self.name_of(message["params"]["uri"])] = message["params"]
        elif "method" in message:
            self.told.append(message)
        return message

    def notify(self, method: str, **params: Json) -> None:
        self.send_bytes(json.dumps({"jsonrpc": "2.0", "method": method, "params": params}).encode())

    def response(self) -> Json:
        while "method" in (message := self.receive()):
            pass
        return message

    def exchange(self, method: str, params: Json) -> Json:
        self.send_bytes(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).encode())
        return self.response()

    def request(self, method: str, **params: Json) -> Json:
        response = self.exchange(method, params)
        if error := response.get("error"):
            raise (Refused if error["code"] == REQUEST_FAILED else Failure)(error["message"])
        return response["result"]

    def initialize(self, settings: Json = None, capabilities: Json = CAPABILITIES) -> Json:
        result = self.request("initialize", rootUri=self.folder.as_uri(), capabilities=capabilities,
                              initializationOptions=settings)
        self.notify("initialized")
        return result

    def uri(self, name: str) -> str:
        return name if name.startswith("untitled:") else (self.folder / name).as_uri()

    def name_of(self, uri: str) -> str:
        return os.path.relpath(unquote(urlparse(uri).path), self.folder) if uri.startswith("file:") else uri

    def text(self, name: str) -> str:
        return self.texts[name] if name in self.texts else decode((self.folder / name).read_bytes())

    def open(self, name: str, text: str | None = None) -> None:
        self.texts[name] = self.text(name) if text is None else text
        self.version += 1
        self.notify("textDocument/didOpen", textDocument={
            "uri": self.uri(name), "languageId": "sml", "version": self.version, "text": self.texts[name]})

    def close(self, name: str) -> None:
        del self.texts[name]
        self.notify("textDocument/didClose", textDocument={"uri": self.uri(name)})

    def splice(self, name: str, start: int, end: int, new: str) -> None:
        text = self.texts[name]
        self.texts[name] = text[:start] + new + text[end:]
        self.version += 1
        self.notify("textDocument/didChange", textDocument={"uri": self.uri(name), "version": self.version},
                    contentChanges=[{"range": {"start": position_in(text, start), "end": position_in(text, end)},
                                     "text": new}])

    def replace(self, name: str, old: str, new: str) -> None:
        start = self.texts[name].index(old)
        self.splice(name, start, start + len(old), new)

    def apply(self, workspace_edit: Json) -> None:
        for uri, edits in workspace_edit["changes"].items():
            name = self.name_of(uri)
            text = edited(self.text(name), edits)
            if name in self.texts:
                self.splice(name, 0, len(self.texts[name]), text)
            else:
                (self.folder / name).write_bytes(encode(text))
                self.notify("workspace/didChangeWatchedFiles", changes=[{"uri": uri, "type": 2}])

    def ask_at(self, feature: str, name: str, offset: int, **params: Json) -> Json:
        """The request has both a position and a range, so that it suits every feature."""
        at = position_in(self.texts[name], offset)
        place = {"textDocument": {"uri": self.uri(name)}, "position": at, "range": {"start": at, "end": at}}
        return self.request(f"textDocument/{feature}", **{**place, **params})

    def ask(self, feature: str, name: str, near: str = CURSOR, **params: Json) -> Json:
        """`near` is some of the file's text, with CURSOR in it."""
        offset = self.texts[name].index(near.replace(CURSOR, "")) + near.index(CURSOR)
        return self.ask_at(feature, name, offset, **params)

    def try_feature(self, feature: str, name: str, offset: int) -> None:
        """Any answer will do, and so will a refusal, but no other error."""
        is_for_all = feature in ("inlayHint", "semanticTokens/range")
        with suppress(Refused):
            self.ask_at(feature, name, offset, newName="renamed", **{"range": self.whole(name)} if is_for_all else {})

    def whole(self, name: str) -> Json:
        text = self.texts[name]
        return {"start": position_in(text, 0), "end": position_in(text, len(text))}

    def excerpt(self, name: str, span: Json) -> str:
        text = self.text(name)
        return text[offset_in(text, span["start"]):offset_in(text, span["end"])]

    def places(self, locations: list[Json]) -> list[str]:
        """Each is `FILE:LINE TEXT`, with lines counted from 1."""
        named = [(self.name_of(each["uri"]), each["range"]) for each in locations]
        return [f"{name}:{span['start']['line'] + 1} {self.excerpt(name, span)}" for name, span in named]

    def await_diagnostics(self, name: str) -> list[Json]:
        """Those of the latest edit, which the server sends unasked."""
        while self.shown.get(name, {}).get("version") != self.version:
            self.receive()
        return list(self.shown[name]["diagnostics"])

    def settle(self) -> None:
        """This request needs all of every project, so all diagnostics come before its answer."""
        self.request("workspace/symbol", query="no such name")

    def problems(self) -> list[str]:
        """All errors and warnings, as `FILE:LINE CODE`."""
        self.settle()
        return [f"{name}:{each['range']['start']['line'] + 1} {each['code']}"
                for name, shown in sorted(self.shown.items())
                for each in shown["diagnostics"] if each["severity"] <= 2]

    def faults(self) -> list[str]:
        logged = [each["params"]["message"] for each in self.told if each["method"] == "window/logMessage"]
        messages = [each["message"] for shown in self.shown.values() for each in shown["diagnostics"]]
        return logged + [message for message in messages if "internal error" in message]

    def resident_megabytes(self) -> int:
        pages = int(Path(f"/proc/{self.server.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") >> 20

    def __enter__(self) -> "Editor":
        return self

    def __exit__(self, *_: object) -> None:
        with self.server:
            self.server.kill()

    def shut_down(self) -> None:
        self.request("shutdown")
        self.notify("exit")
        if (status := self.server.wait(TIME_LIMIT_SECONDS)) != 0 or self.faults():
            raise Failure(f"the server ended with status {status}, and the faults {self.faults()}")


@contextmanager
def editing(box: Sandbox, files: dict[str, str], *opened: str, settings: Json = None) -> Iterator[Editor]:
    """Writes the files, and opens those that are named, or else the last."""
    for name, text in files.items():
        box.write(name, text)
    (box.folder / ".git").mkdir(exist_ok=True)  # The search for projects stops here.
    with Editor(box.executable, box.folder) as editor:
        editor.initialize(settings)
        for name in opened or list(files)[-1:]:
            editor.open(name)
        yield editor
        editor.shut_down()


def same(got: object, wanted: object) -> None:
    assert got == wanted, f"\ngot    {got!r}\nwanted {wanted!r}"
