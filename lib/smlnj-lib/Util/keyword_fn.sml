functor KeywordFn
  (type token
   type pos
   val ident : Atom.atom * pos * pos -> token
   val keywords : (string * (pos * pos -> token)) list) =
struct
  type token = token
  type pos = pos

  local
    val table = AtomTable.mkTable (length keywords, LibBase.NotFound)
    val () = app (fn (name, make) => AtomTable.insert table (Atom.atom name, make)) keywords
  in
    fun keyword (name, left, right) =
      let
        val atom = Atom.atom name
      in
        case AtomTable.find table atom of
          SOME make => make (left, right)
        | NONE => ident (atom, left, right)
      end
  end
end
