simile_stage(lower simile_lir)
