structure AtomRedBlackSet =
  RedBlackSetFn (type ord_key = Atom.atom
                 val compare = Atom.compare)
structure AtomSet = AtomRedBlackSet
