(* A buffer of bytes in C memory, on its way to a file descriptor (src/runtime/basis/output_buffer.cpp).
   It starts with two addresses: where the next byte goes, and where the room ends. *)
structure OutputBuffer =
struct
  type t = word64

  val full : t = (_import "simile_buffer_full" : unit -> word64;) ()
  fun new fd : t = (_import "simile_buffer_open" : int32 -> word64;) fd

  local
    fun field (buffer, offset) = (_prim "peek" : word64 * int64 -> word64;) (buffer, offset)

    (* These give the number of bytes taken and of bytes left, or ~1. If they have not done all
       that was asked, errno says why. *)
    fun take (buffer, (v : 'e vector, start, count)) =
      (_import "simile_buffer_take" : word64 * 'e vector * int64 * int64 -> int64;)
        (buffer, v, start, count)
    fun drain buffer = (_import "simile_buffer_drain" : word64 -> int64;) buffer

    (* After a call that fell short: raises SysErr, unless a signal cut it off and it may go on. *)
    fun checkShort (result : int64) =
      if result >= 0 andalso !Syscall.restart then () else Syscall.failWithErrno ()
  in
    (* These two do nothing and give false unless there is room. *)
    fun tryPut (buffer, byte : 'e) =
      let
        val next = field (buffer, 0)
      in
        next < field (buffer, 8)
        andalso ((_prim "poke" : word64 * int64 * 'e -> unit;) (next, 0, byte);
                 (_prim "poke" : word64 * int64 * word64 -> unit;) (buffer, 0, next + 0w1);
                 true)
      end

    fun tryWrite (buffer, (v : 'e vector, start, count)) =
      (_import "simile_buffer_append" : word64 * 'e vector * int64 * int64 -> bool;)
        (buffer, v, start, count)

    (* A signal's handler may run between two rounds of a write, and close the stream. *)
    fun device (buffer, onRelease, close) =
      let
        val isFreed = ref false
        fun write (extent as (v, start, count)) =
          let
            val taken = if !isFreed then raise IO.ClosedStream else take (buffer, extent)
          in
            if taken = count then ()
            else (checkShort taken; write (v, start + taken, count - taken))
          end
        fun flush () =
          case if !isFreed then 0 else drain buffer of
            0 => ()
          | left => (checkShort left; flush ())
        fun release () =
          (isFreed := true; onRelease (); (_import "simile_buffer_free" : word64 -> unit;) buffer)
      in
        {write = write, flush = flush, release = release, close = close, buffer = buffer}
      end
  end
end
