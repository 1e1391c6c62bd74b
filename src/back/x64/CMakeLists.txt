simile_stage(x64 simile_lir simile_regalloc simile_link)
