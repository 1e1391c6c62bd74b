(* The additions of 2015 to a monomorphic structure take only its own elements. *)
local open Word8Vector open IntVector in val toList = toList end;
val sub = List.sub;
val unfoldr = List.unfoldr;
val unfoldl = List.unfoldl;
val reduce = List.reduce;
val foldli = List.foldli;
val foldri = List.foldri;
val findi = List.findi;
val mapi = List.mapi;
val appi = List.appi;
val revMap = List.revMap;
val revMapi = List.revMapi;
val revMapPartiali = List.revMapPartiali;
val revMapPartial = List.revMapPartial;
val mapPartiali = List.mapPartiali;
val concatMap = List.concatMap;
val concatMapi = List.concatMapi;
val foldMapl = List.foldMapl;
val foldMapr = List.foldMapr;
val splitAt = List.splitAt;
val update = List.update;
val foldli = ListPair.foldli;
val foldliEq = ListPair.foldliEq;
val foldri = ListPair.foldri;
val foldriEq = ListPair.foldriEq;
val appi = ListPair.appi;
val appiEq = ListPair.appiEq;
val mapPartiali = ListPair.mapPartiali;
val mapPartialiEq = ListPair.mapPartialiEq;
val mapi = ListPair.mapi;
val mapiEq = ListPair.mapiEq;
val mapPartial = ListPair.mapPartial;
val mapPartialEq = ListPair.mapPartialEq;
val unzipMap = ListPair.unzipMap;
val unzipMapi = ListPair.unzipMapi;
val findi = ListPair.findi;
val find = ListPair.find;
val isNone = Option.isNone;
val fold = Option.fold;
val implodeRev = String.implodeRev;
val concatWithMap = String.concatWithMap;
val rev = String.rev;
val implodeRev = WideString.implodeRev;
val concatWithMap = WideString.concatWithMap;
val rev = WideString.rev;
val toList = Vector.toList;
val append = Vector.append;
val prepend = Vector.prepend;
val toList = CharVector.toList;
val append = CharVector.append;
val prepend = CharVector.prepend;
val toList = Array.toList;
val toVector = Array.toVector;
val fromVector = Array.fromVector;
val toList = Word8Array.toList;
val toVector = Word8Array.toVector;
val fromVector = Word8Array.fromVector;
val triml = VectorSlice.triml;
val trimr = VectorSlice.trimr;
val splitAt = VectorSlice.splitAt;
val getVec = VectorSlice.getVec;
val triml = ArraySlice.triml;
val trimr = ArraySlice.trimr;
val splitAt = ArraySlice.splitAt;
val getVec = ArraySlice.getVec;
val triml = CharVectorSlice.triml;
val trimr = CharVectorSlice.trimr;
val splitAt = CharVectorSlice.splitAt;
val getVec = CharVectorSlice.getVec;
val triml = RealArraySlice.triml;
val trimr = RealArraySlice.trimr;
val splitAt = RealArraySlice.splitAt;
val getVec = RealArraySlice.getVec;
(* RUN: simile repl
val toList = fn : int vector -> int list
val sub = fn : 'a list * int -> 'a
val unfoldr = fn : ('a -> ('b * 'a) option) -> 'a -> 'b list
val unfoldl = fn : ('a -> ('b * 'a) option) -> 'a -> 'b list
val reduce = fn : ('a * 'a -> 'a) -> 'a -> 'a list -> 'a
val foldli = fn : (int * 'a * 'b -> 'b) -> 'b -> 'a list -> 'b
val foldri = fn : (int * 'a * 'b -> 'b) -> 'b -> 'a list -> 'b
val findi = fn : (int * 'a -> bool) -> 'a list -> (int * 'a) option
val mapi = fn : (int * 'a -> 'b) -> 'a list -> 'b list
val appi = fn : (int * 'a -> unit) -> 'a list -> unit
val revMap = fn : ('a -> 'b) -> 'a list -> 'b list
val revMapi = fn : (int * 'a -> 'b) -> 'a list -> 'b list
val revMapPartiali = fn : (int * 'a -> 'b option) -> 'a list -> 'b list
val revMapPartial = fn : ('a -> 'b option) -> 'a list -> 'b list
val mapPartiali = fn : (int * 'a -> 'b option) -> 'a list -> 'b list
val concatMap = fn : ('a -> 'b list) -> 'a list -> 'b list
val concatMapi = fn : (int * 'a -> 'b list) -> 'a list -> 'b list
val foldMapl = fn : ('a * 'b -> 'b) -> ('c -> 'a) -> 'b -> 'c list -> 'b
val foldMapr = fn : ('a * 'b -> 'b) -> ('c -> 'a) -> 'b -> 'c list -> 'b
val splitAt = fn : 'a list * int -> 'a list * 'a list
val update = fn : 'a list * int * 'a -> 'a list
val foldli = fn : (int * 'a * 'b * 'c -> 'c) -> 'c -> 'a list * 'b list -> 'c
val foldliEq = fn : (int * 'a * 'b * 'c -> 'c) -> 'c -> 'a list * 'b list -> 'c
val foldri = fn : (int * 'a * 'b * 'c -> 'c) -> 'c -> 'a list * 'b list -> 'c
val foldriEq = fn : (int * 'a * 'b * 'c -> 'c) -> 'c -> 'a list * 'b list -> 'c
val appi = fn : (int * 'a * 'b -> unit) -> 'a list * 'b list -> unit
val appiEq = fn : (int * 'a * 'b -> unit) -> 'a list * 'b list -> unit
val mapPartiali = fn
  : (int * 'a * 'b -> 'c option) -> 'a list * 'b list -> 'c list
val mapPartialiEq = fn
  : (int * 'a * 'b -> 'c option) -> 'a list * 'b list -> 'c list
val mapi = fn : (int * 'a * 'b -> 'c) -> 'a list * 'b list -> 'c list
val mapiEq = fn : (int * 'a * 'b -> 'c) -> 'a list * 'b list -> 'c list
val mapPartial = fn : ('a * 'b -> 'c option) -> 'a list * 'b list -> 'c list
val mapPartialEq = fn : ('a * 'b -> 'c option) -> 'a list * 'b list -> 'c list
val unzipMap = fn : ('a -> 'b * 'c) -> 'a list -> 'b list * 'c list
val unzipMapi = fn : (int * 'a -> 'b * 'c) -> 'a list -> 'b list * 'c list
val findi = fn
  : (int * 'a * 'b -> bool) -> 'a list * 'b list -> (int * 'a * 'b) option
val find = fn : ('a * 'b -> bool) -> 'a list * 'b list -> ('a * 'b) option
val isNone = fn : 'a option -> bool
val fold = fn : ('a * 'b -> 'b) -> 'b -> 'a option -> 'b
val implodeRev = fn : char list -> string
val concatWithMap = fn : string -> ('a -> string) -> 'a list -> string
val rev = fn : string -> string
val implodeRev = fn : WideChar.char list -> WideChar.char vector
val concatWithMap = fn
  : WideChar.char vector -> ('a -> WideChar.char vector) -> 'a list
    -> WideChar.char vector
val rev = fn : WideChar.char vector -> WideChar.char vector
val toList = fn : 'a vector -> 'a list
val append = fn : 'a vector * 'a -> 'a vector
val prepend = fn : 'a * 'a vector -> 'a vector
val toList = fn : string -> char list
val append = fn : string * char -> string
val prepend = fn : char * string -> string
val toList = fn : 'a array -> 'a list
val toVector = fn : 'a array -> 'a vector
val fromVector = fn : 'a vector -> 'a array
val toList = fn : Word8.word array -> Word8.word list
val toVector = fn : Word8.word array -> Word8.word vector
val fromVector = fn : Word8.word vector -> Word8.word array
val triml = fn : int -> 'a VectorSlice.slice -> 'a VectorSlice.slice
val trimr = fn : int -> 'a VectorSlice.slice -> 'a VectorSlice.slice
val splitAt = fn
  : 'a VectorSlice.slice * int -> 'a VectorSlice.slice * 'a VectorSlice.slice
val getVec = fn
  : 'a VectorSlice.slice * int -> ('a vector * 'a VectorSlice.slice) option
val triml = fn : int -> 'a ArraySlice.slice -> 'a ArraySlice.slice
val trimr = fn : int -> 'a ArraySlice.slice -> 'a ArraySlice.slice
val splitAt = fn
  : 'a ArraySlice.slice * int -> 'a ArraySlice.slice * 'a ArraySlice.slice
val getVec = fn
  : 'a ArraySlice.slice * int -> ('a vector * 'a ArraySlice.slice) option
val triml = fn : int -> char VectorSlice.slice -> char VectorSlice.slice
val trimr = fn : int -> char VectorSlice.slice -> char VectorSlice.slice
val splitAt = fn
  : char VectorSlice.slice * int -> char VectorSlice.slice
    * char VectorSlice.slice
val getVec = fn
  : char VectorSlice.slice * int -> (string * char VectorSlice.slice) option
val triml = fn : int -> real ArraySlice.slice -> real ArraySlice.slice
val trimr = fn : int -> real ArraySlice.slice -> real ArraySlice.slice
val splitAt = fn
  : real ArraySlice.slice * int -> real ArraySlice.slice
    * real ArraySlice.slice
val getVec = fn
  : real ArraySlice.slice * int -> (real vector * real ArraySlice.slice) option
exit: 0 *)
