structure OPTION'2015 =
struct
  (* Whether the option is `NONE`. *)
  fun isNone option = not (isSome option)

  (* Passes what the option holds and the initial value to the function, or gives that value. *)
  fun fold f init (SOME x) = f (x, init)
    | fold _ init NONE = init
end
