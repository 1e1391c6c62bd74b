simile_stage(core simile_support)
