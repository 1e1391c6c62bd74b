(* The types, exceptions and functions that every program sees. *)
signature GENERAL =
sig
  (* The type whose only value is `()`. *)
  eqtype unit
  (* The type of all exceptions. *)
  type exn
  (* The result of a comparison. *)
  datatype order = LESS | EQUAL | GREATER

  (* Raised when the pattern of a `val` does not match its value. *)
  exception Bind
  (* Raised when no case of a `case`, `fn` or `fun` matches. *)
  exception Match
  (* Raised for a code that no character has. *)
  exception Chr
  (* Raised by a division by zero, of integers or words. *)
  exception Div
  (* Raised for an argument at which a mathematical function has no value. *)
  exception Domain
  (* An exception with a message, for any purpose. *)
  exception Fail of string
  (* Raised when a result is too large for its integer type. *)
  exception Overflow
  (* Raised for a length that is negative or too large. *)
  exception Size
  (* Raised by `Substring.span` when its arguments do not fit together. *)
  exception Span
  (* Raised for an index that is out of range. *)
  exception Subscript

  (* The name of the exception's constructor. *)
  val exnName : exn -> string
  (* A description of the exception, for a person to read. *)
  val exnMessage : exn -> string
  (* The current contents of a `ref`. *)
  val ! : 'a ref -> 'a
  (* Replaces the contents of a `ref`. *)
  val := : 'a ref * 'a -> unit
  (* Composes two functions: `(f o g) x` is `f (g x)`. *)
  val o : ('b -> 'c) * ('a -> 'b) -> 'a -> 'c
  (* `a before b` evaluates `a` and then `b`, and gives the value of `a`. *)
  val before : 'a * unit -> 'a
  (* Discards a value. *)
  val ignore : 'a -> unit
end
