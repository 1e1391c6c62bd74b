structure GenericSock : GENERIC_SOCK =
struct
  open NetTypes

  fun socket' (Family family, Style style, protocol : int) =
    newSock
      (Syscall.int32 (fn () =>
         (_import "socket" : int32 * int32 * int32 -> int32;)
           (family, style, Numeric.convert protocol)))

  fun socketPair' (Family family, Style style, protocol : int) =
    let
      val ends = Prim.arrayNew 2
    in
      Syscall.unit (fn () =>
        (_import "socketpair" : int32 * int32 * int32 * int32 array -> int32;)
          (family, style, Numeric.convert protocol, ends));
      (newSock (Prim.arrayGet (ends, 0)), newSock (Prim.arrayGet (ends, 1)))
    end

  fun socket (family, style) = socket' (family, style, 0)
  fun socketPair (family, style) = socketPair' (family, style, 0)
end
