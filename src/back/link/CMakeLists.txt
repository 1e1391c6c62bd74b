simile_stage(link simile_support)
