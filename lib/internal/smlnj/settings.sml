(* Tells the compiler of a top level what a program has set in Control and CM. *)
structure Settings =
struct
  local
    (* These are the numbers of the compiler's syntax::Report. *)
    fun report (isError, warns) : int32 =
      if !isError then 2
      else if !warns andalso !Control.printWarnings then 1
      else 0

    open Control.MC
    val initialSay = #say (!Control.Print.out)
    val initialWidth = !Control.Print.linewidth
  in
    fun passOn () =
      ((_import "simile_input_configure" : bool * bool * int32 * int32 * int32 -> unit;)
         (!Control.lazysml,
          !Control.succML,
          report (bindNonExhaustiveError, bindNonExhaustiveWarn),
          report (matchNonExhaustiveError, matchNonExhaustiveWarn),
          report (matchRedundantError, matchRedundantWarn));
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
