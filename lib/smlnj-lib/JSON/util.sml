structure JSONUtil =
struct
  open JSONErrors

  datatype edge =
      SEL of string
    | SUB of int
    | FIND of JSON.value -> bool
  type path = edge list

  local
    open JSON

    fun fieldsOf (OBJECT fields) = fields
      | fieldsOf v = raise JSONError (NotObject, v)

    fun itemsOf (ARRAY items) = items
      | itemsOf v = raise JSONError (NotArray, v)

    (* The first item that `wanted` accepts by position and value, and a way to replace it. *)
    fun locate (wanted, problem, whole) items =
      let
        fun search (_, _, []) = raise JSONError (problem, whole)
          | search (i, passed, x :: rest) =
              if wanted (i, x) then (x, fn new => List.revAppend (passed, new :: rest))
              else search (i + 1, x :: passed, rest)
      in
        search (0, [], items)
      end

    fun locateItem (wanted, problem, v) =
      case locate (wanted, problem, v) (itemsOf v) of (item, put) => (item, ARRAY o put)

    fun follow (v, SUB n) = locateItem (fn (i, _) => i = n, ArrayBounds n, v)
      | follow (v, FIND wanted) = locateItem (wanted o #2, ElemNotFound, v)
      | follow (v, SEL key) =
          case locate (fn (_, (k, _)) => k = key, FieldNotFound key, v) (fieldsOf v) of
            ((_, field), put) => (field, fn new => OBJECT (put (key, new)))

    fun modify change (v, []) = change v
      | modify change (v, edge :: path) =
          case follow (v, edge) of (part, put) => put (modify change (part, path))
  in
    fun asBool (BOOL b) = b
      | asBool v = raise JSONError (NotBool, v)

    fun asIntInf (INT n) = n
      | asIntInf v = raise JSONError (NotInt, v)

    fun asInt v = Int.fromLarge (asIntInf v) handle Overflow => raise JSONError (Overflow, v)

    fun asNumber (FLOAT r) = r
      | asNumber (INT n) = Real.fromLargeInt n
      | asNumber v = raise JSONError (NotNumber, v)

    fun asString (STRING s) = s
      | asString v = raise JSONError (NotString, v)

    fun findField v =
      case fieldsOf v of fields => fn key => Option.map #2 (List.find (fn (k, _) => k = key) fields)

    fun lookupField v =
      case findField v of
        find => fn key =>
          case find key of
            SOME field => field
          | NONE => raise JSONError (FieldNotFound key, v)

    fun testField key holds (v as OBJECT _) =
          (case findField v key of
             SOME field => holds field
           | NONE => false)
      | testField _ _ _ = false

    fun hasField key = testField key (fn _ => true)
    fun asArray v = Vector.fromList (itemsOf v)
    fun arrayMap f v = map f (itemsOf v)

    fun get (v, path) = foldl (fn (edge, v) => #1 (follow (v, edge))) v path
    fun replace (v, path, new) = modify (fn _ => new) (v, path)
    fun insert (v, path, key, new) = modify (fn v => OBJECT ((key, new) :: fieldsOf v)) (v, path)
    fun append (v, path, more) = modify (fn v => ARRAY (itemsOf v @ more)) (v, path)
  end
end
