structure AtomBinarySet =
  RedBlackSetFn (type ord_key = Atom.atom
                 val compare = Atom.compare)
