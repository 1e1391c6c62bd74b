structure OSPath : OS_PATH =
struct
  exception Path
  exception InvalidArc

  val parentArc = ".."
  val currentArc = "."

  (* The index of the last `c` before `limit`, or ~1. *)
  fun findLast (c, s : string, limit) =
    if limit = 0 orelse Prim.vectorGet (s, Prim.fromInt (limit - 1)) = c then limit - 1
    else findLast (c, s, limit - 1)

  fun between (s, from, upTo) = substring (s, from, upTo - from)
  fun after (s, i) = between (s, i + 1, size s)

  fun splitArcs s =
    let
      fun loop (limit, arcs) =
        case findLast (#"/", s, limit) of
          ~1 => between (s, 0, limit) :: arcs
        | slash => loop (slash, between (s, slash + 1, limit) :: arcs)
    in
      loop (size s, [])
    end

  fun joinArcs [] = ""
    | joinArcs (first :: rest) = concat (first :: foldr (fn (arc, xs) => "/" :: arc :: xs) [] rest)

  fun checkArc arc = if findLast (#"/", arc, size arc) < 0 then () else raise InvalidArc

  fun isAbsolute path = size path > 0 andalso Prim.vectorGet (path, 0) = #"/"
  fun isRelative path = not (isAbsolute path)
  fun isRoot path = path = "/"
  fun validVolume {isAbs = _ : bool, vol} = vol = ""
  fun getVolume (_ : string) = ""

  fun arcsOf "" = []
    | arcsOf path = splitArcs (if isAbsolute path then after (path, 0) else path)

  fun fromString path = {isAbs = isAbsolute path, vol = "", arcs = arcsOf path}

  fun toString {isAbs = false, arcs = "" :: _, ...} = raise Path
    | toString {isAbs, vol, arcs} =
        if vol <> "" then raise Path
        else (app checkArc arcs; (if isAbs then "/" else "") ^ joinArcs arcs)

  fun concat (path, rest) =
    let
      val arcs =
        case rev (arcsOf path) of
          "" :: earlier => rev earlier
        | _ => arcsOf path
    in
      if isAbsolute rest then raise Path
      else toString {isAbs = isAbsolute path, vol = "", arcs = arcs @ arcsOf rest}
    end

  fun splitDirFile path =
    case findLast (#"/", path, size path) of
      ~1 => {dir = "", file = path}
    | 0 => {dir = "/", file = after (path, 0)}
    | slash => {dir = between (path, 0, slash), file = after (path, slash)}

  fun joinDirFile {dir, file} =
    (checkArc file;
     if dir = "" orelse Prim.vectorGet (dir, Prim.length dir - 1) = #"/" then dir ^ file
     else dir ^ "/" ^ file)

  fun dir path = #dir (splitDirFile path)
  fun file path = #file (splitDirFile path)

  fun getParent path =
    case splitDirFile path of
      {file = "", ...} => if isRoot path then path else path ^ parentArc
    | {file = ".", ...} => path ^ "."
    | {file = "..", ...} => path ^ "/.."
    | {dir = "", ...} => currentArc
    | {dir, ...} => dir

  fun splitBaseExt path =
    let
      val dot = findLast (#".", path, size path)
    in
      if dot > findLast (#"/", path, size path) + 1 andalso dot < size path - 1 then
        {base = between (path, 0, dot), ext = SOME (after (path, dot))}
      else {base = path, ext = NONE}
    end

  fun joinBaseExt {base, ext} =
    case getOpt (ext, "") of
      "" => base
    | ext => base ^ "." ^ ext
  fun base path = #base (splitBaseExt path)
  fun ext path = #ext (splitBaseExt path)

  fun canonicalArcs path =
    let
      fun add ("", kept) = kept
        | add (".", kept) = kept
        | add ("..", []) = if isAbsolute path then [] else [parentArc]
        | add ("..", kept as last :: earlier) =
            if last = parentArc then parentArc :: kept else earlier
        | add (arc, kept) = arc :: kept
    in
      rev (foldl add [] (arcsOf path))
    end

  fun relativePath arcs =
    case joinArcs arcs of
      "" => currentArc
    | path => path

  fun mkCanonical path =
    if isAbsolute path then "/" ^ joinArcs (canonicalArcs path)
    else relativePath (canonicalArcs path)

  fun isCanonical path = path = mkCanonical path

  fun mkAbsolute {path, relativeTo} =
    if isRelative relativeTo then raise Path
    else if isAbsolute path then path
    else mkCanonical (concat (relativeTo, path))

  fun mkRelative {path, relativeTo} =
    let
      fun climb ("" :: arcs, []) = if null arcs then [] else currentArc :: "" :: arcs
        | climb (arcs, origin) = map (fn _ => parentArc) origin @ arcs
      fun strip (lists as (arc :: arcs, shared :: origin)) =
            if arc = shared then strip (arcs, origin) else climb lists
        | strip lists = climb lists
    in
      if isRelative relativeTo then raise Path
      else if isRelative path then path
      else relativePath (strip (if isRoot path then [] else arcsOf path, canonicalArcs relativeTo))
    end

  fun fromUnixPath (path : string) = path
  fun toUnixPath (path : string) = path
end
