simile_stage(link simile_emit)
