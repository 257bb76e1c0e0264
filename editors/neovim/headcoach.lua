-- Copy this file to ~/.config/nvim/plugin/. It needs `headcoach` on the PATH.

local client

vim.api.nvim_create_autocmd({ "BufRead", "BufNewFile" }, {
  pattern = { "*.team", "*.plan", "*.orders" },
  callback = function(event)
    vim.bo[event.buf].filetype = "headcoach"
    vim.bo[event.buf].commentstring = "$ %s"
    vim.bo[event.buf].omnifunc = "v:lua.vim.lsp.omnifunc" -- Neovim 0.7 does not set it itself
    local server = { name = "headcoach", cmd = { "headcoach", "lsp" } }
    if vim.lsp.start then
      vim.lsp.start(server)
    else -- Neovim 0.7
      client = client or vim.lsp.start_client(server)
      vim.lsp.buf_attach_client(event.buf, client)
    end
    if vim.fn.has("nvim-0.10") == 1 then
      vim.lsp.inlay_hint.enable(true, { bufnr = event.buf })
    end
  end,
})
