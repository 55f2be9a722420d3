-- The setup in docs/editors.md, in real Neovim: `nvim --clean --headless -l hfl-lsp/tests/neovim.lua`.

local function await(what, condition)
  assert(vim.wait(60000, condition, 10), "gave up waiting for " .. what)
end

local function marks(code)
  return vim.tbl_filter(function(mark) return mark.code == code end, vim.diagnostic.get(0))
end

local function marked(mark)
  return vim.api.nvim_buf_get_text(0, mark.lnum, mark.col, mark.end_lnum, mark.end_col, {})[1]
end

local docs = table.concat(vim.fn.readfile("docs/editors.md"), "\n")
assert(loadstring(docs:match("```lua\n(.-)```")))()
local folder = vim.fn.tempname() .. " é"
vim.fn.system({ "cp", "-R", "samples/brackets", folder })
vim.cmd.edit(vim.fn.fnameescape(folder .. "/src/Brackets.hs"))

await("a suspect", function() return #marks("suspect") > 0 end)
assert(marked(marks("suspect")[1]) == "')'")
local fault = marks("suspect")[1]

-- An unsaved error, after a character that takes two UTF-16 units.
vim.api.nvim_buf_set_lines(0, -1, -1, true, { 'smile = ("🙂", nowhere)' })
await("an error", function() return #marks("suspect") == 0 and #vim.diagnostic.get(0) == 1 end)
assert(marked(vim.diagnostic.get(0)[1]) == "nowhere")
vim.api.nvim_buf_set_lines(0, -2, -1, true, {})
await("the suspect again", function() return #marks("suspect") > 0 end)

vim.cmd.split(vim.fn.fnameescape(folder .. "/test/Spec.hs"))
await("failing tests", function() return #marks("failing-test") == 2 and vim.lsp.get_clients({ bufnr = 0 })[1] end)
vim.api.nvim_win_set_cursor(0, { marks("failing-test")[1].lnum + 1, 0 })
vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.command ~= nil end })
await("the trace", function() return vim.fn.search("closer '{' = ')'", "nw") > 0 end)
vim.cmd.close()

vim.api.nvim_win_set_cursor(0, { fault.lnum + 1, fault.col })
vim.lsp.buf.code_action({ apply = true })
await("the repair", function() return vim.api.nvim_get_current_line() == "closer _ = '}'" end)
await("no marks", function() return #vim.diagnostic.get() == 0 end)
print("Neovim shows the fault, its trace and its repair.\n")
