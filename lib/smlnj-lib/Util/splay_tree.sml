(* Sleator and Tarjan's splaying. The comparison says how a value stands to the one sought. *)
structure SplayTree : SPLAY_TREE =
struct
  datatype 'a splay = SplayObj of {value : 'a, right : 'a splay, left : 'a splay} | SplayNil

  fun node (l, x, r) = SplayObj {left = l, value = x, right = r}

  (* A step down the tree: the value passed, and its other subtree. *)
  datatype 'a step = WentLeft of 'a * 'a splay | WentRight of 'a splay * 'a

  fun rise (l, x, r, []) = node (l, x, r)
    | rise (l, x, r, WentLeft (p, pr) :: WentLeft (g, gr) :: path) =
        rise (l, x, node (r, p, node (pr, g, gr)), path)
    | rise (l, x, r, WentRight (pl, p) :: WentRight (gl, g) :: path) =
        rise (node (node (gl, g, pl), p, l), x, r, path)
    | rise (l, x, r, WentLeft (p, pr) :: WentRight (gl, g) :: path) =
        rise (node (gl, g, l), x, node (r, p, pr), path)
    | rise (l, x, r, WentRight (pl, p) :: WentLeft (g, gr) :: path) =
        rise (node (pl, p, l), x, node (r, g, gr), path)
    | rise (l, x, r, [WentLeft (p, pr)]) = node (l, x, node (r, p, pr))
    | rise (l, x, r, [WentRight (pl, p)]) = node (node (pl, p, l), x, r)

  fun splay (_, SplayNil) = (GREATER, SplayNil)
    | splay (compare, SplayObj root) =
        let
          fun descend ({left, value, right}, path) =
            case (compare value, left, right) of
              (GREATER, SplayObj next, _) => descend (next, WentLeft (value, right) :: path)
            | (LESS, _, SplayObj next) => descend (next, WentRight (left, value) :: path)
            | (order, _, _) => (order, rise (left, value, right, path))
        in
          descend (root, [])
        end

  fun join (l, r) =
    case splay (fn _ => LESS, l) of
      (_, SplayObj {left, value, ...}) => node (left, value, r)
    | (_, SplayNil) => r
end
