val set : IntBinarySet.set = IntRedBlackSet.empty
(* RUN: simile check
type_names.sml:1:30: error: this value does not fit its pattern [type-mismatch]
1 | val set : IntBinarySet.set = IntRedBlackSet.empty
  |     ----------------------   ^^^^^^^^^^^^^^^^^^^^ this has type `IntRedBlackSet.set`
  |     the pattern has type `IntBinarySet.set`
hint: each `datatype`, each `:>` and each application of a functor makes a new type
exit: 1 *)
