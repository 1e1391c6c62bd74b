functor BinarySetFn (K : ORD_KEY) = RedBlackSetFn (K)
functor SplaySetFn (K : ORD_KEY) = RedBlackSetFn (K)
functor ListSetFn (K : ORD_KEY) = RedBlackSetFn (K)
