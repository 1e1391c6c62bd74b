(* Tarjan's algorithm. It finds the last component first, so it takes nodes in reverse to list them
   in the order in which they are given. *)
functor GraphSCCFn (Nd : ORD_KEY) :> GRAPH_SCC where type Nd.ord_key = Nd.ord_key =
struct
  structure Nd = Nd
  structure Tree =
    SearchTreeFn (type 'a key = Nd.ord_key
                  val compare = Nd.compare)
  type node = Nd.ord_key
  datatype component = SIMPLE of node | RECURSIVE of node list

  fun topOrder' {roots, follow} =
    let
      (* A node's number is its place in the search, until it is in a component. *)
      val numbers = ref Tree.Leaf
      val finished = 2147483647
      val unfinished = ref []
      val components = ref []

      fun takeFrom (first, members) =
        case !unfinished of
          (node, number) :: rest =>
            if !number < first then members
            else (number := finished; unfinished := rest; takeFrom (first, node :: members))
        | [] => members

      (* Both return the lowest number that can be reached. *)
      fun visitAll nodes = foldl (fn (node, low) => Int.min (visit node, low)) finished (rev nodes)
      and visit node =
        case Tree.find (!numbers, node) of
          SOME number => !number
        | NONE =>
            let
              val own = Tree.numItems (!numbers)
              val number = ref own
              val () = numbers := Tree.insert (!numbers, node, number)
              val () = unfinished := (node, number) :: !unfinished
              val low = visitAll (follow node)
            in
              if low < own then low
              else
                case takeFrom (own, []) of
                  members =>
                    (components :=
                       (if low = own then RECURSIVE members else SIMPLE node) :: !components;
                     finished)
            end
    in
      ignore (visitAll roots);
      !components
    end

  fun topOrder {root, follow} = topOrder' {roots = [root], follow = follow}
end
