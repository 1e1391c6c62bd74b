"""`simile lsp` under headless Neovim, which is set up by the lines in docs/editors.md."""

import re
from pathlib import Path

from harness.command_line import Sandbox, expect
from harness.model import ROOT, expect_same

PROJECT = {
    "main.mlb": "$(SML_LIB)/basis/basis.mlb\nshape.sig\nshape.sml\nmain.sml\n",
    "shape.sig": "signature SHAPE =\nsig\n  (* The size of a square. *)\n  val area : int -> int\nend\n",
    "shape.sml": "structure Shape :> SHAPE =\nstruct\n  fun area side = side * side\nend\n",
    # Neovim counts bytes and the protocol UTF-16, and the two differ after this string.
    "main.sml": 'val () = print ("é😀" ^ Int.toString (Shape.area 3))\r\n',
}
FOLDER = "my café"


def edit(box: Sandbox, files: dict[str, str], script: str, wanted: str = "") -> None:
    """Runs Lua in Neovim, with the functions of neovim.lua, and compares what it says."""
    for name, text in files.items():
        box.write(f"{FOLDER}/{name}", text)
    (set_up,) = re.findall(r"```lua\n(.*?)```", (ROOT / "docs/editors.md").read_text(), re.DOTALL)
    box.write("config/nvim/init.lua", set_up)
    box.write("script.lua", Path(__file__).with_suffix(".lua").read_text() + script)
    homes = {f"XDG_{kind.upper()}_HOME": str(box.folder / kind) for kind in ("config", "cache", "data", "state")}
    outcome = box.run(
        "bash", "-c", 'PATH=$1:$PATH; cd "$2" && nvim --headless -n -u ../config/nvim/init.lua -l ../script.lua',
        "bash", str(box.executable.parent), FOLDER, env=homes)
    assert outcome.status == 0, outcome.output
    expect_same(wanted, (box.folder / "said").read_text(), "said")


def test_diagnostics_follow_unsaved_text(box: Sandbox) -> None:
    edit(box, PROJECT, """
        open('main.sml')
        vim.cmd('s/area 3/area 3.0/')
        say_errors(1)
        vim.cmd('undo')
        say_errors(0)
    """, "1:53 type-mismatch\n")


def test_an_edit_shows_its_errors_in_another_file(box: Sandbox) -> None:
    edit(box, PROJECT, """
        open('shape.sig')
        vim.cmd('4d')
        vim.cmd.edit('main.sml')
        say_errors(1)
    """, "1:48 unbound\n")


def test_hover(box: Sandbox) -> None:
    edit(box, PROJECT, """
        open('main.sml', 'area')
        vim.cmd('normal K')
        local window = await(function() return vim.b.lsp_floating_preview end)
        local text = table.concat(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, true), '\\n')
        say(text:match('val [^\\n]*'), text:match('The [^\\n]*'))
    """, "val area : int -> int\nThe size of a square.\n")


def test_definition(box: Sandbox) -> None:
    edit(box, PROJECT, """
        for _, name in ipairs({ 'area', 'toString' }) do
          open('main.sml', name)
          vim.lsp.buf.definition()
          await(function() return vim.fn.expand('%:t') ~= 'main.sml' end)
          say(vim.fn.expand('<cword>'), vim.fn.expand('%:p'):find('/cache/') and 'library' or vim.fn.expand('%:t'))
        end
    """, "area\nshape.sml\ntoString\nlibrary\n")


def test_rename_reaches_files_that_are_not_open(box: Sandbox) -> None:
    edit(box, PROJECT, """
        open('main.sml', 'area')
        await_edit(function() vim.lsp.buf.rename('extent') end)
        vim.cmd('wall')
    """)
    for name, text in PROJECT.items():
        expect_same(text.replace("area", "extent"), (box.folder / FOLDER / name).read_bytes().decode(), name)
    expect(box.simile("run", f"{FOLDER}/main.mlb"), "é😀9")


def test_completion(box: Sandbox) -> None:
    edit(box, PROJECT, """
        open('main.sml')
        type_until('oval n = Shape.a<C-x><C-o>', function() return vim.fn.getline(2) ~= 'val n = Shape.a' end)
        say(vim.fn.getline(2))
    """, "val n = Shape.area\n")


def test_quick_fix_in_a_lone_file(box: Sandbox) -> None:
    edit(box, {"lone.fun": "val n = lenght [1]\n"}, """
        open('lone.fun', 'lenght')
        say_errors(1)
        await_edit(function() vim.lsp.buf.code_action({ context = { only = { 'quickfix' } }, apply = true }) end)
        say(vim.fn.getline(1))
        say_errors(0)
    """, "1:9 unbound\nval n = length [1]\n")


def test_formatting(box: Sandbox) -> None:
    edit(box, {"lone.sml": 'val  s="é😀"   val n=1+\n2\n'}, """
        open('lone.sml')
        vim.lsp.buf.format({ timeout_ms = PATIENCE })
        say(unpack(vim.fn.getline(1, '$')))
    """, 'val s = "é😀"\nval n = 1 + 2\n')
