datatype exp =
    Number of int
  | Variable of string
  | Plus of exp * exp
  | Let of string * exp * exp
exception Unbound of string * string list

structure Eval =
struct
  fun lookUp (env, x) =
    case List.find (fn (name, _) => name = x) env of
      SOME (_, value) => value
    | NONE => raise Unbound (x, map #1 env)

  fun eval (_, Number n) = n
    | eval (env, Variable x) = lookUp (env, x)
    | eval (env, Plus (a, b)) = eval (env, a) + eval (env, b)
    | eval (env, Let (x, a, b)) = eval ([(x, eval (env, a))], b)
end

fun show e = print (Int.toString (Eval.eval ([], e)) ^ "\n")
val () = show (Let ("x", Number 1, Let ("y", Number 2, Plus (Variable "x", Variable "y"))))
