structure ControlRegistry :> CONTROL_REGISTRY =
struct
  type control_info = {envName : string option}

  (* The children are listed newest first. *)
  datatype registry =
    Registry of {help : string,
                 controls : (string, control_info) ControlSet.control_set,
                 children : child list ref}
  withtype child =
    {prefix : string option, pri : Controls.priority, obscurity : int, reg : registry}

  datatype registry_tree =
    RTree of {path : string list,
              help : string,
              ctls : {ctl : string Controls.control, info : control_info} list,
              subregs : registry_tree list}

  fun new {help} = Registry {help = help, controls = ControlSet.new (), children = ref []}
  fun register (Registry {controls, ...}) {ctl, envName} =
    ControlSet.insert (controls, ctl, {envName = envName})

  fun registerSet registry {ctls, mkEnvName} =
    ControlSet.app
      (fn {ctl, info = _} => register registry {ctl = ctl, envName = mkEnvName (Controls.name ctl)})
      ctls

  fun nest (Registry {children, ...}) child = children := child :: !children

  fun control _ [] = NONE
    | control (Registry {controls, children, ...}) (path as name :: rest) =
        let
          fun within ({prefix = NONE, reg, ...} : child, NONE) = control reg path
            | within ({prefix = SOME prefix, reg, ...}, NONE) =
                if prefix = name then control reg rest else NONE
            | within (_, found) = found
          val own =
            if null rest then Option.map #ctl (ControlSet.find (controls, Atom.atom name)) else NONE
        in
          foldl within own (!children)
        end

  fun init (Registry {controls, children, ...}) =
    let
      fun fromEnvironment {ctl, info = {envName}} =
        Option.app
          (fn text => Controls.set (ctl, text))
          (Option.mapPartial OS.Process.getEnv envName)
    in
      ControlSet.app fromEnvironment controls;
      app (init o #reg) (!children)
    end

  fun controls (registry, level) =
    let
      fun isShown ({obscurity, ...} : child) =
        case level of
          SOME level => obscurity < level
        | NONE => true
      fun isLater (a : child, b : child) = List.collate Int.compare (#pri a, #pri b) = GREATER
      fun tree (path, Registry {help, controls, children}) =
        RTree {path = path,
               help = help,
               ctls =
                 case level of
                   SOME level => ControlSet.listControls' (controls, level)
                 | NONE => ControlSet.listControls controls,
               subregs =
                 map
                   (fn {prefix = SOME name, reg, ...} => tree (path @ [name], reg)
                     | {reg, ...} => tree (path, reg))
                   (ListMergeSort.sort isLater (List.filter isShown (rev (!children))))}
    in
      tree ([], registry)
    end
end
