structure Controls :> CONTROLS =
struct
  type priority = int list
  type 'a value_cvt = {tyName : string, fromString : string -> 'a option, toString : 'a -> string}

  (* `prepare` checks a new value and returns a function that sets it. `save` returns one that
     restores the present value. *)
  type 'a control =
    {name : string,
     info : {priority : priority, obscurity : int, help : string},
     get : unit -> 'a,
     prepare : 'a -> unit -> unit,
     save : unit -> unit -> unit}

  exception ValueSyntax of {tyName : string, ctlName : string, value : string}

  fun control {name, pri, obscurity, help, ctl} : 'a control =
    let
      fun prepare v () = ctl := v
    in
      {name = name,
       info = {priority = pri, obscurity = obscurity, help = help},
       get = fn () => !ctl,
       prepare = prepare,
       save = fn () => prepare (!ctl)}
    end

  fun genControl {name, pri, obscurity, help, default} =
    control {name = name, pri = pri, obscurity = obscurity, help = help, ctl = ref default}

  fun stringControl {tyName, fromString, toString} ({name, info, get, prepare, save} : 'a control)
        : string control =
    let
      fun parse text =
        case fromString text of
          SOME v => v
        | NONE => raise ValueSyntax {tyName = tyName, ctlName = name, value = text}
    in
      {name = name, info = info, get = toString o get, prepare = prepare o parse, save = save}
    end

  fun name (c : 'a control) = #name c
  fun info (c : 'a control) = #info c
  fun help c = #help (info c)
  fun get (c : 'a control) = #get c ()
  fun set' (c : 'a control, v) = #prepare c v
  fun set (c, v) = set' (c, v) ()
  fun save'restore (c : 'a control) = #save c ()
  fun compare (a, b) = List.collate Int.compare (#priority (info a), #priority (info b))

  fun option (ctl, short, long, desc) : unit GetOpt.opt_descr =
    {short = short,
     long =
       case long of
         SOME name => [name]
       | NONE => [],
     desc = desc,
     help = help ctl}

  fun mkOptionFlag {ctl, short, long} =
    option (ctl, short, long, GetOpt.NoArg (fn () => set (ctl, not (get ctl))))

  fun mkOptionReqArg {ctl, arg, short, long} =
    option (ctl, short, long, GetOpt.ReqArg (fn text => set (ctl, text), arg))

  fun mkOption {ctl, arg, default, short, long} =
    option (ctl, short, long, GetOpt.OptArg (fn text => set (ctl, getOpt (text, default)), arg))
end
