simile_stage(project simile_elab simile_lex simile_yacc)
