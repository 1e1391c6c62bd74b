-- What the scripts of neovim.py are written in. Each of them is run with this text before it.

local PATIENCE = 30000 -- milliseconds

-- Neovim prints messages of its own, so the results go to a file.
local said = assert(io.open('../said', 'w'))
said:setvbuf('no')

local function say(...)
  said:write(table.concat({ ... }, '\n'), '\n')
end

local function await(condition)
  assert(vim.wait(PATIENCE, function() return condition() and true or false end, 10), 'waited in vain')
  return condition()
end

-- Opens a file, puts the cursor on the first `word`, and waits for the server.
local function open(file, word)
  vim.cmd.edit(file)
  vim.fn.cursor(1, 1)
  assert(not word or vim.fn.search(word, 'c') > 0)
  await(function() return vim.lsp.get_clients({ bufnr = 0, name = 'simile' })[1] end)
end

local function await_edit(action)
  local before = vim.b.changedtick
  action()
  await(function() return vim.b.changedtick ~= before end)
end

-- Types keys, and stays in insert mode until the condition holds. A script that waited for a key would exit.
local function type_until(keys, condition)
  vim.keymap.set('i', '<F9>', function() await(condition) end)
  vim.api.nvim_feedkeys(vim.keycode(keys .. '<F9><Esc>'), 'tx', false)
end

-- Waits until the open file has that many errors, and says the line, byte and code of each.
local function say_errors(count)
  local function errors() return vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR }) end
  await(function() return #errors() == count end)
  for _, each in ipairs(errors()) do
    say(('%d:%d %s'):format(each.lnum + 1, each.col + 1, each.code))
  end
end

