structure Fifo :> FIFO = TwoLists
