-- Uses `typein lsp` through Neovim's own client. It exits with 1 at the first wrong answer.

local start = vim.lsp.start or vim.lsp.start_client
local client = start({ name = "typein", cmd = { vim.env.TYPEIN, "lsp" } })

local function same(found, expected)
  assert(vim.deep_equal(found, expected), vim.inspect(found) .. " is not " .. vim.inspect(expected))
end

local function lines()
  return vim.api.nvim_buf_get_lines(0, 0, -1, true)
end

local function faults(count)
  local has_come = function()
    return #vim.diagnostic.get(0) == count
  end
  assert(vim.wait(20000, has_come), vim.inspect(vim.diagnostic.get(0)))
  return vim.diagnostic.get(0)
end

local function open(name, text)
  vim.fn.writefile(text, name)
  vim.cmd("edit! " .. name)
  vim.lsp.buf_attach_client(0, client)
end

local function ask(method, line, character, more)
  local position = { line = line, character = character }
  local parameters = vim.tbl_extend("force", more or {}, {
    textDocument = { uri = vim.uri_from_bufnr(0) },
    position = position,
    range = { start = position, ["end"] = position },
  })
  local answer = vim.lsp.buf_request_sync(0, "textDocument/" .. method, parameters, 20000)[client]
  return answer.result, answer.error or answer.err
end

local function act(line, kind)
  for _, action in ipairs(ask("codeAction", line, 0, { context = { diagnostics = {} } })) do
    if action.kind == kind then
      return vim.lsp.util.apply_workspace_edit(action.edit, "utf-16")
    end
  end
  error("no " .. kind .. " is offered")
end

local function in_a_listing()
  open("game.spectrum.bas", { "1 LET score=0", "2 GO SUB 7: PRNT score", "3 GO TO 2", "7 RETURN" })
  local fault = faults(1)[1]
  same({ fault.lnum, fault.col, fault.code }, { 1, 12, "syntax" })
  act(1, "quickfix")
  same(lines()[2], "2 GO SUB 7: PRINT score")
  faults(0)

  assert(ask("hover", 3, 3).contents.value:find("after the last GOSUB"))
  same(ask("definition", 1, 9).range.start, { line = 3, character = 0 })
  same(#ask("references", 1, 0, { context = { includeDeclaration = true } }), 2)
  same(ask("completion", 1, 15)[1].label, "PRINT")
  local number, keyword = { 0, 0, 1, 0, 0 }, { 0, 2, 3, 1, 0 }
  same(vim.list_slice(ask("semanticTokens/full", 0, 0).data, 1, 10), vim.list_extend(number, keyword))

  local _, refusal = ask("rename", 0, 7, { newName = "a$" })
  assert(refusal.message:find("cannot take the place"))
  vim.lsp.util.apply_workspace_edit(ask("rename", 0, 7, { newName = "points" }), "utf-16")
  act(0, "refactor.rewrite")
  same(lines(), { "10 LET points=0", "20 GO SUB 40: PRINT points", "30 GO TO 20", "40 RETURN" })
end

local function in_an_article()
  open("article.md", {
    "# For the Spectrum",
    "",
    '> 10 PRINT "…";1+*2',
    "> 20 STOP",
    "",
    "And quite another:",
    "",
    "```",
    "10 CLS",
    "20 LET A=(1",
    "```",
  })
  local found = faults(2)
  -- Neovim counts bytes, and the dots are three.
  same({ found[1].lnum, found[1].col, found[2].lnum }, { 2, 19, 9 })
end

local function in_a_long_listing()
  local text = { "1 PRINT 1+*2" }
  for number = 2, 600 do
    text[number] = number .. ' LET A$="A LONG LISTING"'
  end
  open("long.bas", text)
  faults(1)
  -- This is no fault once the machine has become the VIC-20.
  vim.api.nvim_buf_set_lines(0, 0, 1, true, { "1 POKE 36879,8:SYS 64802" })
  faults(0)
end

local is_well, cause = pcall(function()
  in_a_listing()
  in_an_article()
  in_a_long_listing()
end)
io.stdout:write(is_well and "all answered\n" or cause .. "\n")
vim.cmd(is_well and "qall!" or "cquit!")
