structure PathUtil : PATH_UTIL =
struct
  fun candidates folders name =
    if OS.Path.isAbsolute name then [name] else map (fn dir => OS.Path.concat (dir, name)) folders

  fun allows modes path = OS.FileSys.access (path, modes)
  fun accepts wanted path = allows [] path andalso wanted path

  fun existsFile wanted folders name = List.find (accepts wanted) (candidates folders name)
  fun allFiles wanted folders name = List.filter (accepts wanted) (candidates folders name)
  fun findFile folders = existsFile (fn _ => true) folders
  fun findFiles folders = allFiles (fn _ => true) folders
  fun findExe folders = existsFile (allows [OS.FileSys.A_EXEC]) folders
end
