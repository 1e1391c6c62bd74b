structure CM =
struct
  val make : string -> bool = Interactive.load
  val autoload = make

  structure Anchor =
  struct
    local
      val folders : (string * string option) list ref = ref []

      fun get name () = Option.mapPartial #2 (List.find (fn (n, _) => n = name) (!folders))

      fun set name folder =
        let
          val absolute =
            Option.map
              (fn path => OS.Path.mkAbsolute {path = path, relativeTo = OS.FileSys.getDir ()})
              folder
        in
          folders := (name, absolute) :: List.filter (fn (n, _) => n <> name) (!folders);
          Interactive.noteCompilerCall ();
          Settings.setAnchor (name, getOpt (absolute, ""))
        end
    in
      fun anchor name = {get = get name, set = set name}
      fun reset () = app (fn (name, _) => set name NONE) (!folders)
    end
  end

  (* These have no effect. *)
  structure Control =
  struct
    local
      fun setting initial =
        let val cell = ref initial in {get = fn () => !cell, set = fn x => cell := x} end
    in
      val conserve_memory = setting false
      val debug = setting false
      val generate_index = setting false
      val keep_going = setting false
      val parse_caching = setting 100
      val verbose = setting true
      val warn_obsolete = setting true
    end
  end

  structure State =
  struct
    fun reset () =
      (Interactive.noteCompilerCall (); (_import "simile_input_forget_projects" : unit -> unit;) ())
  end
end
