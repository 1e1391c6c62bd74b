datatype lazy t = A;
Control.lazysml := true;
(* RUN: simile check
errors.sml:1:10: error: lazy datatypes are not part of Standard ML '97 [extension]
1 | datatype lazy t = A;
  |          ^^^^ this extension is turned off
hint: `--default-ann 'allowLazy true'`, or that annotation in an .mlb file, turns it on
exit: 1 *)
