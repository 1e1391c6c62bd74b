structure Finally =
struct
  (* Runs `cleanUp` after `body`, however that ends. *)
  fun run (body, cleanUp : unit -> unit) =
    (body () handle e => (cleanUp (); raise e)) before cleanUp ()
end
