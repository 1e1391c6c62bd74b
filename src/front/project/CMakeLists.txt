simile_stage(project simile_model simile_lex simile_yacc)
