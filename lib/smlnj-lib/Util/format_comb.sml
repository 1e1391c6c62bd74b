(* Danvy's functional unparsing. A format takes the text so far, last piece first. *)
structure FormatComb :> FORMAT_COMB =
struct
  type 'a format = string list -> 'a
  type ('a, 'b) fragment = 'a format -> 'b format
  type 'a glue = ('a, 'a) fragment
  type ('a, 't) element = ('a, 't -> 'a) fragment

  (* The glue for the items so far, if there are any. *)
  type 'a gg = 'a glue option

  fun format' consume fragment = fragment (consume o rev) []
  fun format fragment = format' concat fragment

  fun nothing next = next
  fun text s next pieces = next (s :: pieces)
  fun sp n = text (StringCvt.padLeft #" " n "")
  fun nl next = text "\n" next
  fun tab next = text "\t" next
  fun glue element x next pieces = element next pieces x
  fun elem glueFor next pieces x = glueFor x next pieces

  fun using show = elem (text o show)
  fun int next = using Int.toString next
  fun real next = using Real.toString next
  fun bool next = using Bool.toString next
  fun string next = elem text next
  fun string' next = using String.toString next
  fun char next = using str next
  fun char' next = using Char.toString next
  fun int' radix = using (Int.fmt radix)
  fun real' style = using (Real.fmt style)

  (* `fold` runs from the right. *)
  fun seqg fold separator glueFor items =
    let
      fun prepend (x, NONE) = SOME (glueFor x)
        | prepend (x, SOME rest) = SOME (glueFor x o separator o rest)
    in
      getOpt (fold prepend NONE items, nothing)
    end

  fun listg glueFor items = text "[" o seqg foldr (text ", ") glueFor items o text "]"

  fun optiong _ NONE = text "NONE"
    | optiong glueFor (SOME x) = text "SOME(" o glueFor x o text ")"

  fun seq fold separator element = elem (seqg fold separator (glue element))
  fun list element = elem (listg (glue element))
  fun option element = elem (optiong (glue element))

  (* A place says how many of the characters to add or drop belong on the left. *)
  type place = int -> int
  fun left count = count
  fun center count = Int.quot (count, 2)
  fun right _ = 0

  fun padText (place, width) s =
    if size s >= width then s
    else StringCvt.padRight #" " width (StringCvt.padLeft #" " (size s + place (width - size s)) s)

  fun trimText (place, width) s =
    if size s <= width then s else String.substring (s, place (size s - width), width)

  fun adjust change fragment next pieces =
    fragment (fn own => next (change (concat (rev own)) :: pieces)) []
  fun pad place width = adjust (padText (place, width))
  fun trim place width = adjust (trimText (place, width))
  fun fit place width = adjust (padText (place, width) o trimText (place, width))
  fun padl width = pad left width
  fun padr width = pad right width
end
