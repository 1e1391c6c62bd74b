(* Tells the compiler of a top level what a program has set in Control and CM. *)
structure Settings =
struct
  local
    (* Only a change is passed on, so that the command line's annotations hold until then. *)
    fun annotation (name, value) =
      let
        val last = ref (value ())
      in
        fn () =>
          if value () = !last then ()
          else
            let
              val text = name ^ value ()
            in
              last := value ();
              (_import "simile_input_annotate" : string * int64 -> unit;) (text, Prim.length text)
            end
      end

    fun switch isOn () = if !isOn then "true" else "false"

    fun report (isError, warns) () =
      if !isError then "error"
      else if !warns andalso !Control.printWarnings then "warn"
      else "ignore"

    open Control.MC
    val annotations =
      map annotation
        [("allowLazy ", switch Control.lazysml),
         ("allowSuccessorML ", switch Control.succML),
         ("nonexhaustiveBind ", report (bindNonExhaustiveError, bindNonExhaustiveWarn)),
         ("nonexhaustiveMatch ", report (matchNonExhaustiveError, matchNonExhaustiveWarn)),
         ("redundantMatch ", report (matchRedundantError, matchRedundantWarn))]

    val initialSay = #say (!Control.Print.out)
    val initialWidth = !Control.Print.linewidth
  in
    fun passOn () =
      (app (fn update => update ()) annotations;
       (_import "simile_input_divert" : bool -> unit;)
         (not ((_prim "same" : (string -> unit) * (string -> unit) -> bool;)
                 (initialSay, #say (!Control.Print.out)))))

    (* 0 leaves it to the terminal. *)
    fun width () = if !Control.Print.linewidth = initialWidth then 0 else !Control.Print.linewidth
  end

  fun setAnchor (name, folder) =
    (_import "simile_input_anchor" : string * int64 * string * int64 -> unit;)
      (name, Prim.length name, folder, Prim.length folder)
end
