(* The exceptions that JSONUtil and JSONDecode share. *)
structure JSONErrors =
struct
  exception JSONError of exn * JSON.value
  exception NotNull
  exception NotBool
  exception NotInt
  exception NotNumber
  exception NotString
  exception NotObject
  exception FieldNotFound of string
  exception NotArray
  exception ArrayBounds of int
  exception ElemNotFound

  local
    fun describe JSON.NULL = "'null'"
      | describe (JSON.BOOL b) = "'" ^ Bool.toString b ^ "'"
      | describe (JSON.STRING _) = "string"
      | describe (JSON.ARRAY _) = "array"
      | describe (JSON.OBJECT _) = "object"
      | describe _ = "number"

    fun expected (kind, v) = concat ["expected ", kind, ", but found ", describe v]
  in
    fun exnMessage (JSONError (problem, v)) =
          (case problem of
             NotNull => expected ("'null'", v)
           | NotBool => expected ("boolean", v)
           | NotInt => expected ("integer", v)
           | NotNumber => expected ("number", v)
           | NotString => expected ("string", v)
           | NotObject => expected ("object", v)
           | NotArray => expected ("array", v)
           | FieldNotFound key => concat ["no definition for field \"", key, "\" in object"]
           | ArrayBounds i => concat ["index ", Int.toString i, " out of bounds for array"]
           | ElemNotFound => "no matching element found in " ^ describe v
           | Overflow => "integer too large"
           | Fail message => "Failure: " ^ message
           | other => concat ["Unknown JSON error (", exnName other, ") on ", describe v])
      | exnMessage other = General.exnMessage other
  end
end
