structure ArrayQSort : ARRAY_SORT =
  QuickSortFn (type 'a array = 'a array
               type 'a elem = 'a
               fun length (a : 'a array) = Prim.length a
               val sub = Prim.arrayGet
               val update = Prim.set)
