fun insert (x, []) = [x]
  | insert (x, y :: ys) = if x <= y then x :: y :: ys else y :: insert (x, ys)
fun sort [] = []
  | sort (x :: xs) = insert (x, sort xs)
val _ = sort [5, 2, 8, 1, 9, 3, 7, 4]
(* RUN: COLUMNS=72 simile step --format=trace --over=insert
    sort [5, 2, 8, 1, 9, 3, 7, 4]
==> insert (5, sort [2, 8, 1, 9, 3, 7, 4])
==> insert (5, insert (2, sort [8, 1, 9, 3, 7, 4]))
==> insert (5, insert (2, insert (8, sort [1, 9, 3, 7, 4])))
==> insert (5, insert (2, insert (8, insert (1, sort [9, 3, 7, 4]))))
==> insert (5, insert (2, insert (8, insert (1, insert (9,
      sort [3, 7, 4])))))
==> insert (5, insert (2, insert (8, insert (1, insert (9, insert (3,
      sort [7, 4]))))))
==> insert (5, insert (2, insert (8, insert (1, insert (9, insert (3,
      insert (7, sort [4])))))))
==> insert (5, insert (2, insert (8, insert (1, insert (9, insert (3,
      insert (7, insert (4, sort []))))))))
==> insert (5, insert (2, insert (8, insert (1, insert (9, insert (3,
      insert (7, insert (4, []))))))))
==> insert (5, insert (2, insert (8, insert (1, insert (9, insert (3,
      insert (7, [4])))))))
==> insert (5, insert (2, insert (8, insert (1, insert (9, insert (3,
      [4, 7]))))))
==> insert (5, insert (2, insert (8, insert (1, insert (9,
      [3, 4, 7])))))
==> insert (5, insert (2, insert (8, insert (1, [3, 4, 7, 9]))))
==> insert (5, insert (2, insert (8, [1, 3, 4, 7, 9])))
==> insert (5, insert (2, [1, 3, 4, 7, 8, 9]))
==> insert (5, [1, 2, 3, 4, 7, 8, 9])
==> [1, 2, 3, 4, 5, 7, 8, 9]
exit: 0 *)
