fun show numbers = print (String.concatWith " " (map Int.toString numbers) ^ "\n")

val a : int array = A.alloc 4
val () = app (fn i => A.unsafeUpdate (a, i, 3 - i)) [0, 1, 2, 3]
val () = show (V.toList (V.unsafeFromArray a))

val (pair, _) = A.unfold (2, 0, fn n => (n, n + 1))
val () = show (A.toList (A.concat [pair, A.duplicate pair]))
val () = show (V.toList (V.append (V.vector (1, 7), V.vector (1, 7))))

val bytes : Word8Array.array = Bytes.alloc 2
val () = Word8Array.modify (fn _ => 0w7) bytes
val () = show (map Word8.toInt (Bytes.toList bytes))

val () = ignore (Bytes.alloc ~1) handle Size => print "Size "
val () = A.uninit (pair, 2) handle Subscript => print "Subscript\n"
val () = print (Chars.unsafeFromArray (CharArray.fromList [#"a", #"b", #"\n"]))
val () = show (Slice.toList (Slice.unsafeSlice (pair, 0, NONE)))

(* The sequences of basis-extra.mlb are the standard ones, so this `concat` is the top level's. *)
open Array
val () = if MLton.eq (pair, pair) then print (concat ["con", "cat\n"]) else ()
