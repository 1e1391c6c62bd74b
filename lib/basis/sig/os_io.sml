(* Descriptors of open files, and waiting until they are ready. *)
signature OS_IO =
sig
  (* The system's handle on an open file, pipe, socket or device. *)
  eqtype iodesc

  (* A number for the descriptor, for use in hash tables. *)
  val hash : iodesc -> word
  (* An order on descriptors, for use in search trees. *)
  val compare : iodesc * iodesc -> order

  (* What sort of thing a descriptor is open on. *)
  eqtype iodesc_kind

  (* Which of the values in `Kind` describes the descriptor. *)
  val kind : iodesc -> iodesc_kind

  (* The results that `kind` can give. *)
  structure Kind :
    sig
      (* An ordinary file. *)
      val file : iodesc_kind
      (* A directory. *)
      val dir : iodesc_kind
      (* A symbolic link. *)
      val symlink : iodesc_kind
      (* A terminal. *)
      val tty : iodesc_kind
      (* A pipe. *)
      val pipe : iodesc_kind
      (* A socket. *)
      val socket : iodesc_kind
      (* Any other device. *)
      val device : iodesc_kind
    end

  (* A descriptor, with the events to wait for on it. *)
  eqtype poll_desc
  (* The events that have happened on one descriptor. *)
  type poll_info

  (* A request that waits for nothing yet, or `NONE` if the descriptor cannot be polled. *)
  val pollDesc : iodesc -> poll_desc option
  (* The descriptor that a request is about. *)
  val pollToIODesc : poll_desc -> iodesc

  (* Raised for an event that the descriptor cannot have. *)
  exception Poll

  (* Adds to a request that it waits for input. *)
  val pollIn : poll_desc -> poll_desc
  (* Adds to a request that it waits for room to write. *)
  val pollOut : poll_desc -> poll_desc
  (* Adds to a request that it waits for urgent input. *)
  val pollPri : poll_desc -> poll_desc
  (* Waits until some request is met, or the time is up. `NONE` waits without limit. *)
  val poll : poll_desc list * Time.time option -> poll_info list
  (* Whether input is ready. *)
  val isIn : poll_info -> bool
  (* Whether there is room to write. *)
  val isOut : poll_info -> bool
  (* Whether urgent input is ready. *)
  val isPri : poll_info -> bool
  (* The request that this result answers. *)
  val infoToPollDesc : poll_info -> poll_desc
end
