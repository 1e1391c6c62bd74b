(* Under the command `sml`, this writes an image of the given name, and exits. *)
structure Image = struct val export : (string -> unit) ref = ref ignore end
