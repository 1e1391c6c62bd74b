simile_stage(yacc simile_spec)
