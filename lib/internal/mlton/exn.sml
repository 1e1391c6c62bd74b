structure MLtonExn : MLTON_EXN =
struct
  fun addExnMessager messager =
    let
      val older = !ExnMessage.custom
    in
      ExnMessage.custom := (fn e =>
        case messager e of
          NONE => older e
        | message => message)
    end

  fun history e =
    Native.ownedLines ((_import "simile_history_of" : object -> word64;) (Boot.asObject e))

  fun defaultTopLevelHandler e = (Boot.report e; Boot.exit 1)
  fun getTopLevelHandler () = !Boot.topLevelHandler
  fun setTopLevelHandler handler = Boot.topLevelHandler := handler
  fun topLevelHandler e = (Boot.uncaught e; Boot.exit 1)
end
