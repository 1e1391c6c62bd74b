simile_stage(lex simile_spec)
