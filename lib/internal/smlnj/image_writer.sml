structure ImageWriter =
struct
  (* Writes an image that ends with the running input, and exits. *)
  fun export suffix name : unit =
    let
      val path = if String.isSuffix suffix name then name else name ^ suffix
      val write = _import "simile_input_write_image" : string * int64 * int64 -> bool;
    in
      Boot.flush ();
      Interactive.allowInterrupt false;
      Boot.exit (if write (path, Prim.length path, !Interactive.running) then 0 else 1)
    end
end
