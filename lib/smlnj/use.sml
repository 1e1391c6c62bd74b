fun use path = if Interactive.load path then () else raise Interactive.Error
