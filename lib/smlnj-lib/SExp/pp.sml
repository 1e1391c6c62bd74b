structure SExpPP =
struct
  fun output (stream, v) =
    let
      open TextIOPP
      fun value v = SExpOutput.write (string stream, list) v
      and list (first, rest) =
        (string stream "(";
         openHOVBox stream (Rel 4);
         value first;
         app (fn v => (space stream 1; value v)) rest;
         string stream ")";
         closeBox stream)
    in
      openVBox stream (Abs 0);
      value v;
      newline stream;
      closeBox stream
    end
end
