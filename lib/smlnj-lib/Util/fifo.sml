(* The signature is transparent because queues admit equality in SML/NJ. *)
structure Fifo : FIFO = TwoLists
