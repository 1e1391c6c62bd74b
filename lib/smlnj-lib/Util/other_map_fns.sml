functor BinaryMapFn (K : ORD_KEY) = RedBlackMapFn (K)
functor SplayMapFn (K : ORD_KEY) = RedBlackMapFn (K)
functor ListMapFn (K : ORD_KEY) = RedBlackMapFn (K)
