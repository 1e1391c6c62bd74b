structure PropList :> PROP_LIST =
struct
  (* Each property has an exception constructor of its own. *)
  type holder = exn list ref

  fun newHolder () : holder = ref []
  fun hasProps (holder : holder) = not (null (!holder))
  fun clearHolder (holder : holder) = holder := []
  fun sameHolder (a : holder, b) = a = b

  fun newProp (holderOf : 'a -> holder, initial : 'a -> 'b) =
    let
      exception Property of 'b
      fun search [] = NONE
        | search (Property v :: _) = SOME v
        | search (_ :: rest) = search rest
      fun peek x = search (!(holderOf x))
      fun others holder = List.filter (fn Property _ => false | _ => true) (!holder)
      fun clear x = case holderOf x of holder => holder := others holder
      fun set (x, v) = case holderOf x of holder => holder := Property v :: others holder
      fun get x =
        case peek x of
          SOME v => v
        | NONE => case initial x of v => (set (x, v); v)
    in
      {peekFn = peek, getFn = get, setFn = set, clrFn = clear}
    end

  fun newFlag holderOf =
    let
      val {peekFn, setFn, clrFn, ...} = newProp (holderOf, ignore)
    in
      {getFn = isSome o peekFn, setFn = fn (x, true) => setFn (x, ()) | (x, false) => clrFn x}
    end
end
