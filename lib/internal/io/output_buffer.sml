(* A buffer of bytes in C memory, on its way to a file descriptor (src/runtime/basis/output_buffer.cpp).
   It starts with two addresses: where the next byte goes, and where the room ends. *)
structure OutputBuffer =
struct
  type t = word64

  val full : t = (_import "simile_buffer_full" : unit -> word64;) ()
  fun new fd : t = (_import "simile_buffer_open" : int32 -> word64;) fd

  local
    fun field (buffer, offset) = (_prim "peek" : word64 * int64 -> word64;) (buffer, offset)
    fun check (status : int32) = if status = 0 then () else Syscall.failWithErrno ()
    fun write (buffer, (v : 'e vector, start, count)) =
      (_import "simile_buffer_write" : word64 * 'e vector * int64 * int64 -> int32;)
        (buffer, v, start, count)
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

    fun tryWrite (buffer, extent as (_, _, count)) =
      (_prim "resize" : int64 -> word64;) count < field (buffer, 8) - field (buffer, 0)
      andalso write (buffer, extent) = 0

    fun device (buffer, onRelease, close) =
      {write = fn extent => check (write (buffer, extent)),
       flush = fn () => check ((_import "simile_buffer_flush" : word64 -> int32;) buffer),
       release = fn () => (onRelease (); (_import "simile_buffer_free" : word64 -> unit;) buffer),
       close = close,
       buffer = buffer}
  end
end
