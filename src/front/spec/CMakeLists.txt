simile_stage(spec simile_syntax)
