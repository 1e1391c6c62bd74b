simile_stage(spec simile_support)
