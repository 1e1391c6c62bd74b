simile_stage(syntax simile_support)
