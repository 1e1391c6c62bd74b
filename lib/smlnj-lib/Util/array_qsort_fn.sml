functor ArrayQSortFn (A : MONO_ARRAY) : MONO_ARRAY_SORT =
struct
  structure A = A
  structure Sort =
    QuickSortFn (type 'a array = A.array
                 type 'a elem = A.elem
                 fun length a = Prim.fromInt (A.length a)
                 fun sub (a, i) = A.sub (a, Prim.toInt i)
                 fun update (a, i, x) = A.update (a, Prim.toInt i, x))
  open Sort
end
