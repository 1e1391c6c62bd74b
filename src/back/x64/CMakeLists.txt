simile_stage(x64 simile_lir)
