signature SPLAY_TREE =
sig
  datatype 'a splay = SplayObj of {value : 'a, right : 'a splay, left : 'a splay} | SplayNil
  val splay : ('a -> order) * 'a splay -> order * 'a splay
  val join : 'a splay * 'a splay -> 'a splay
end
