(* Random changes to a graph of every kind of object, and to a model of it that holds only numbers.
   A node has two edges, which it keeps in refs, in an array that may be large, or in the frames of a
   suspended continuation. *)
datatype node = Leaf | Node of int * edges
and edges =
    Refs of node ref * node ref
  | Slots of node array
  | Frames of (node list -> unit) MLton.Cont.t

val seed = ref 1
fun below n = (seed := !seed * 48271 mod 2147483647; !seed mod n)

val count = 1500
val model = Array.array (2 * count + 2, 0)
val roots = Array.array (12, Leaf)
fun anyRoot () = Array.sub (roots, below (Array.length roots))
fun number Leaf = 0
  | number (Node (n, _)) = n

(* Resuming the continuation passes on the nodes that its frames hold. *)
fun suspend (first, second) =
  MLton.Cont.callcc (fn made =>
    let
      fun hold [] = (MLton.Cont.callcc (fn k => MLton.Cont.throw (made, Frames k)), [])
        | hold (node :: rest) = let val (reply, held) = hold rest in (reply, node :: held) end
      val (reply, held) = hold (first :: second :: List.tabulate (below 40, fn _ => first))
    in
      reply held;
      raise Fail "the reply returned"
    end)

fun edge (Refs (first, second), i) = !(if i = 0 then first else second)
  | edge (Slots slots, i) = Array.sub (slots, i * (Array.length slots - 1))
  | edge (Frames k, i) =
      MLton.Cont.callcc (fn back =>
        MLton.Cont.throw (k, fn held => MLton.Cont.throw (back, List.nth (held, i))))

fun link (Node (n, Refs (first, second)), i, target) =
      ((if i = 0 then first else second) := target; Array.update (model, 2 * n + i, number target))
  | link (Node (n, Slots slots), i, target) =
      ( Array.update (slots, i * (Array.length slots - 1), target)
      ; Array.update (model, 2 * n + i, number target) )
  | link _ = ()

fun make n =
  let
    val (first, second) = (anyRoot (), anyRoot ())
    val kind = below 100
    val node =
      Node (n, if kind < 60 then Refs (ref Leaf, ref Leaf)
               else if kind < 80 then Slots (Array.array (2 + below (if kind < 62 then 50000 else 100), Leaf))
               else suspend (first, second))
  in
    Array.update (model, 2 * n, number first);
    Array.update (model, 2 * n + 1, number second);
    link (node, 0, first);
    link (node, 1, second);
    node
  end

val watched : (int * node MLton.Weak.t) list ref = ref []
val faults = ref 0
fun expect holds = if holds then () else faults := !faults + 1

fun check () =
  let
    val isReached = Array.array (count + 1, false)
    fun walk [] = ()
      | walk (Leaf :: rest) = walk rest
      | walk (Node (n, edges) :: rest) =
          if Array.sub (isReached, n) then walk rest
          else
            let val (first, second) = (edge (edges, 0), edge (edges, 1))
            in
              Array.update (isReached, n, true);
              expect (number first = Array.sub (model, 2 * n));
              expect (number second = Array.sub (model, 2 * n + 1));
              walk (first :: second :: rest)
            end
    fun checkWeak (n, weak) =
      case MLton.Weak.get weak of
        SOME node => expect (number node = n)
      | NONE => expect (not (Array.sub (isReached, n)))
  in
    walk (Array.foldl op:: [] roots);
    app checkWeak (!watched)
  end

fun run n =
  if n > count then ()
  else
    ( Array.update (roots, below (Array.length roots), make n)
    ; link (anyRoot (), below 2, if below 2 = 0 then Leaf else anyRoot ())
    ; case (below 10, anyRoot ()) of
        (0, node as Node (m, _)) => watched := (m, MLton.Weak.new node) :: !watched
      | _ => ()
    ; if below 30 = 0 then MLton.GC.collect () else ()
    ; if n mod 250 = 0 then check () else ()
    ; run (n + 1) )

val () = run 1
val () = print (Int.toString (!faults) ^ " faults\n")
(* RUN: simile run
0 faults
exit: 0 *)
