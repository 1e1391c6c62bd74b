functor BSearchFn (A : MONO_ARRAY) =
struct
  structure A = A

  fun bsearch compare (key, array) =
    let
      fun between (low, high) =
        if low > high then NONE
        else
          let
            val middle = low + Int.quot (high - low, 2)
            val x = A.sub (array, middle)
          in
            case compare (key, x) of
              LESS => between (low, middle - 1)
            | GREATER => between (middle + 1, high)
            | EQUAL => SOME (middle, x)
          end
    in
      between (0, A.length array - 1)
    end
end
