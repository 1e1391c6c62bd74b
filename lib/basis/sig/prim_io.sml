(* The unbuffered sources and destinations on which streams are built. *)
signature PRIM_IO =
sig
  (* What is read and written: characters or bytes. *)
  type elem
  (* Sequences that never change, with access to any element in constant time. *)
  type vector
  (* A window on part of a vector. *)
  type vector_slice
  (* Sequences of fixed length whose elements can be replaced. Each equals only itself. *)
  type array
  (* A window on part of an array. *)
  type array_slice
  (* A place in a source or a destination, such as an offset in a file. *)
  eqtype pos

  (* Tells which of two places comes first. *)
  val compare : pos * pos -> order

  (* A source, as the operations that it supports. *)
  datatype reader =
    (* An operation that the source lacks is `NONE`. Those that end in `NB` never wait. *)
    RD of {name : string,
           chunkSize : int,
           readVec : (int -> vector) option,
           readArr : (array_slice -> int) option,
           readVecNB : (int -> vector option) option,
           readArrNB : (array_slice -> int option) option,
           block : (unit -> unit) option,
           canInput : (unit -> bool) option,
           avail : unit -> int option,
           getPos : (unit -> pos) option,
           setPos : (pos -> unit) option,
           endPos : (unit -> pos) option,
           verifyPos : (unit -> pos) option,
           close : unit -> unit,
           ioDesc : Descriptor.iodesc option}

  (* A destination, as the operations that it supports. *)
  datatype writer =
    (* An operation that the destination lacks is `NONE`. Those that end in `NB` never wait. *)
    WR of {name : string,
           chunkSize : int,
           writeVec : (vector_slice -> int) option,
           writeArr : (array_slice -> int) option,
           writeVecNB : (vector_slice -> int option) option,
           writeArrNB : (array_slice -> int option) option,
           block : (unit -> unit) option,
           canOutput : (unit -> bool) option,
           getPos : (unit -> pos) option,
           setPos : (pos -> unit) option,
           endPos : (unit -> pos) option,
           verifyPos : (unit -> pos) option,
           close : unit -> unit,
           ioDesc : Descriptor.iodesc option}

  (* A reader of the vector's elements. *)
  val openVector : vector -> reader
  (* A reader that is always at its end. *)
  val nullRd : unit -> reader
  (* A writer that discards everything. *)
  val nullWr : unit -> writer
  (* Fills in the operations that can be made from the reader's others. *)
  val augmentReader : reader -> reader
  (* Fills in the operations that can be made from the writer's others. *)
  val augmentWriter : writer -> writer
end
