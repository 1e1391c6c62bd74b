val a = 1 and b = "x\n\^A\200"; fun f x = x;
val r = {a = ~1, b = [1.0, 2.5e10, 1.0 / 0.0], c = (#"a", 0w255), d = ()};
(IntInf.pow (~2, 101), IntInf.fromInt ~5, ~3 : Int8.int, 0.5 : Real32.real);
datatype 'a t = Leaf | Node of 'a t * 'a * 'a t | B of {x : int} and u = U of u ref option;
Node (Node (Leaf, 1, Leaf), 2, B {x = 3});
(SOME NONE : int option option, SOME (SOME 1.5), SOME (1, 2, 3), SOME (1, 2, 3, 4), SOME (), LESS);
(Array.fromList [(1, "a")], Vector.fromList [SOME 1, NONE], ref (ref 1), Fail "x", [fn x => x + 1]);
val k = ref (U NONE); k := U (SOME k); k;
infixr 5 :::; datatype l = N | ::: of int * l; SOME (1 ::: 2 ::: N);
val e = []; val (p, q) = (1, NONE); val _ = 3;
structure O :> sig type t val x : t end = struct type t = int val x = 3 end; [O.x];
abstype q = Q of int with val q = Q 1 end;
(TextIO.stdIn, Substring.full "a", Time.zeroTime);
List.tabulate (20, fn i => (i, "abcdefghijklmnop", [i, i, i]));
val () = (Control.Print.printDepth := 2; Control.Print.printLength := 3);
val () = Control.Print.stringDepth := 4;
([1, 2, 3, 4], "abcde", [[1]]);
(* RUN: simile repl
val a = 1 : int
val b = "x\n\^A\200" : string
val f = fn : 'a -> 'a
val r = {a=~1,b=[1,25000000000,inf],c=(#"a",0wxFF),d=()}
  : {a:int, b:real list, c:char * word, d:unit}
val it = (~2535301200456458802993406410752,~5,~3,0.5)
  : IntInf.int * IntInf.int * Int8.int * Real32.real
datatype 'a t = B of {x:int} | Leaf | Node of 'a t * 'a * 'a t
datatype u = U of u ref option
val it = Node (Node (Leaf,1,Leaf),2,B {x=3}) : int t
val it = (SOME NONE,SOME (SOME 1.5),SOME (1,2,3),SOME (1,2,3,4),SOME (),LESS)
  : int option option * real option option * (int * int * int) option * (int
    * int * int * int) option * unit option * order
val it = ([|(1,"a")|],#[SOME 1,NONE],ref (ref 1),Fail "x",[fn])
  : (int * string) array * int option vector * int ref ref * exn * (int
    -> int) list
val k = ref (U NONE) : u ref
val it = () : unit
val it = ref (U (SOME %0)) as %0 : u ref
infixr 5 :::
datatype l = ::: of int * l | N
val it = SOME (1 ::: 2 ::: N) : l option
val e = [] : 'a list
val p = 1 : int
val q = NONE : 'a option
structure O : sig
  type t
  val x : t
end
val it = [-] : O.t list
type q
val q = - : q
val it = (-,-,-) : TextIO.instream * substring * Time.time
val it =
  [(0,"abcdefghijklmnop",[0,0,0]),(1,"abcdefghijklmnop",[1,1,1]),
   (2,"abcdefghijklmnop",[2,2,2]),(3,"abcdefghijklmnop",[3,3,3]),
   (4,"abcdefghijklmnop",[4,4,4]),(5,"abcdefghijklmnop",[5,5,5]),
   (6,"abcdefghijklmnop",[6,6,6]),(7,"abcdefghijklmnop",[7,7,7]),
   (8,"abcdefghijklmnop",[8,8,8]),(9,"abcdefghijklmnop",[9,9,9]),
   (10,"abcdefghijklmnop",[10,10,10]),(11,"abcdefghijklmnop",[11,11,11]),
   (12,"abcdefghijklmnop",[12,12,12]),(13,"abcdefghijklmnop",[13,13,13]),
   (14,"abcdefghijklmnop",[14,14,14]),(15,"abcdefghijklmnop",[15,15,15]),...]
  : (int * string * int list) list
val it = ([#,#,#,...],"abcd#",[#]) : int list * string * int list list
exit: 0 *)
