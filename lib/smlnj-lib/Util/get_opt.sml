structure GetOpt :> GET_OPT =
struct
  datatype 'a arg_order =
      RequireOrder
    | Permute
    | ReturnInOrder of string -> 'a

  datatype 'a arg_descr =
      NoArg of unit -> 'a
    | ReqArg of (string -> 'a) * string
    | OptArg of (string option -> 'a) * string

  type 'a opt_descr = {short : string, long : string list, desc : 'a arg_descr, help : string}

  fun usageInfo {header, options : 'a opt_descr list} =
    let
      fun rows {short, long, desc, help} =
        let
          val (afterShort, afterLong) =
            case desc of
              NoArg _ => ("", "")
            | ReqArg (_, name) => (" " ^ name, "=" ^ name)
            | OptArg (_, name) => ("[" ^ name ^ "]", "[=" ^ name ^ "]")
          val shorts =
            String.concatWith ", " (map (fn c => "-" ^ str c ^ afterShort) (explode short))
          val longs = String.concatWith ", " (map (fn name => "--" ^ name ^ afterLong) long)
          val lines = String.fields (fn c => c = #"\n") help
        in
          (shorts, longs, hd lines) :: map (fn line => ("", "", line)) (tl lines)
        end
      val table = List.concat (map rows options)
      fun column select =
        StringCvt.padRight #" " (foldl (fn (row, w) => Int.max (size (select row), w)) 0 table)
        o select
      val (shorts, longs) = (column #1, column #2)
    in
      concat
        (header :: "\n"
         :: map (fn row => concat ["  ", shorts row, "  ", longs row, "  ", #3 row, "\n"]) table)
    end

  (* An argument that cannot be read as an option is reported, and then counts as a plain one. *)
  datatype 'a reading = Read of 'a * string list | Refused of string

  fun getOpt {argOrder, options : 'a opt_descr list, errFn} arguments =
    let
      fun refuse (flag, complaint) = Refused (concat ["option `", flag, "' ", complaint])

      (* `attached` is the value within the same argument, and `rest` what follows without one. *)
      fun apply (flag, candidates : 'a opt_descr list, attached, rest) =
        case (map #desc candidates, attached, rest) of
          ([], _, _) => Refused ("unrecognized option `" ^ flag ^ "'")
        | ([NoArg make], NONE, _) => Read (make (), rest)
        | ([NoArg _], SOME _, _) => refuse (flag, "does not allow an argument")
        | ([ReqArg (make, _)], SOME value, _) => Read (make value, rest)
        | ([ReqArg (make, _)], NONE, value :: rest) => Read (make value, rest)
        | ([ReqArg (_, name)], NONE, []) => refuse (flag, "requires an argument " ^ name)
        | ([OptArg (make, _)], _, _) => Read (make attached, rest)
        | _ =>
            refuse (flag, usageInfo {header = "is ambiguous; could be one of:", options = options})

      fun readLong (argument, rest) =
        let
          val (front, back) =
            Substring.splitl (fn c => c <> #"=") (Substring.extract (argument, 2, NONE))
          val name = Substring.string front
          fun named matches = List.filter (List.exists matches o #long) options
          val candidates =
            case named (fn long => long = name) of
              [] => named (String.isPrefix name)
            | exact => exact
        in
          apply ("--" ^ name,
                 candidates,
                 Option.map (Substring.string o #2) (Substring.getc back),
                 rest)
        end

      fun readShort (argument, rest) =
        let
          val flag = String.substring (argument, 0, 2)
          val candidates =
            List.filter (fn {short, ...} => Char.contains short (String.sub (flag, 1))) options
        in
          case (String.extract (argument, 2, NONE), candidates) of
            ("", _) => apply (flag, candidates, NONE, rest)
          | (more, [{desc = NoArg _, ...}]) => apply (flag, candidates, NONE, "-" ^ more :: rest)
          | (value, _) => apply (flag, candidates, SOME value, rest)
        end

      fun finish (found, plain, rest) =
        case argOrder of
          ReturnInOrder make => (List.revAppend (found, map make rest), rev plain)
        | _ => (rev found, List.revAppend (plain, rest))

      fun read (found, plain, []) = finish (found, plain, [])
        | read (found, plain, all as "--" :: _) = finish (found, plain, all)
        | read (found, plain, argument :: rest) =
            if size argument < 2 orelse String.sub (argument, 0) <> #"-" then
              readPlain (found, plain, argument, rest)
            else
              case (if String.isPrefix "--" argument then readLong else readShort)
                     (argument, rest) of
                Read (option, rest) => read (option :: found, plain, rest)
              | Refused message => (errFn message; read (found, argument :: plain, rest))
      and readPlain (found, plain, argument, rest) =
        case argOrder of
          RequireOrder => finish (found, plain, argument :: rest)
        | Permute => read (found, argument :: plain, rest)
        | ReturnInOrder make => read (make argument :: found, plain, rest)
    in
      read ([], [], arguments)
    end
end
