val x = if true then 1 else "öne"
fun f 0 = lenght
(* RUN: simile check --format=json
{"severity":"error","code":"type-mismatch","message":"the branches of this `if` have different types","file":"json.sml","line":1,"column":29,"end_line":1,"end_column":34,"label":"this has type `string`","related":[{"file":"json.sml","line":1,"column":22,"end_line":1,"end_column":23,"label":"this has type `int`"}]}
{"severity":"error","code":"unbound","message":"unbound value `lenght`","file":"json.sml","line":2,"column":11,"end_line":2,"end_column":17,"hint":"did you mean `length`?","fixes":[{"title":"Change to `length`","edits":[{"file":"json.sml","line":2,"column":11,"end_line":2,"end_column":17,"text":"length"}]}]}
exit: 1 *)
