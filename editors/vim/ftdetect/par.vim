autocmd BufNewFile,BufRead *.par set filetype=par
