; The functions of the runtime that files of version 2 may import. Loading this looks each up, and
; checks the types of those that `never` calls.
import simile_accept(w32, payload, payload, w8) -> w64
import simile_access(payload, w32) -> w32
import simile_address_family(payload, w64) -> w32
import simile_architecture()
import simile_argument(w32) -> w64
import simile_argument_count() -> w32
import simile_buffer_flush(w64) -> w32
import simile_buffer_free(w64)
import simile_buffer_full() -> w64
import simile_buffer_open(w32) -> w64
import simile_buffer_print(w64, payload, w64) -> w32
import simile_buffer_write(w64, payload, w64, w64) -> w32
import simile_bytes_waiting(w32) -> w32
import simile_clear_errno()
import simile_compare_text()
import simile_connect(w32, payload, w64, w8) -> w64
import simile_constant(payload) -> w32
import simile_date_format(w8, payload, payload, w64) -> w64
import simile_date_from_seconds(w64, w8, payload) -> w32
import simile_date_local_offset()
import simile_date_to_seconds(payload, w8, payload) -> w32
import simile_environment() -> w64
import simile_errno() -> w32
import simile_error_name(w32) -> w64
import simile_error_number(payload) -> w32
import simile_exit(w32)
import simile_fcntl(w32, w32, w32) -> w32
import simile_finalizer_add(ptr, ptr)
import simile_finalizer_is_ready() -> w32
import simile_finalizer_take() -> ptr
import simile_flush_buffers()
import simile_fstat(w32, payload) -> w32
import simile_gc_collect()
import simile_gc_pack()
import simile_gc_set_messages()
import simile_gc_set_summary()
import simile_gc_statistic()
import simile_get_terminal(w32, payload, payload) -> w32
import simile_group_by_id()
import simile_group_by_name()
import simile_host_by_address()
import simile_host_by_name()
import simile_inet_address(w32, w16, payload, payload)
import simile_inet_address_parts(payload, w64, payload)
import simile_intinf_add(ptr, ptr) -> ptr
import simile_intinf_and(ptr, ptr) -> ptr
import simile_intinf_bit_length(ptr) -> w64
import simile_intinf_compare(ptr, ptr) -> w64
import simile_intinf_div(ptr, ptr) -> ptr
import simile_intinf_format(ptr, w32, payload) -> w64
import simile_intinf_from_int64(w64) -> ptr
import simile_intinf_from_word64(w64) -> ptr
import simile_intinf_gcd(ptr, ptr) -> ptr
import simile_intinf_low_bits(ptr) -> w64
import simile_intinf_mod(ptr, ptr) -> ptr
import simile_intinf_multiply(ptr, ptr) -> ptr
import simile_intinf_or(ptr, ptr) -> ptr
import simile_intinf_parse(payload, w64, w32) -> ptr
import simile_intinf_pow(ptr, w64) -> ptr
import simile_intinf_quot(ptr, ptr) -> ptr
import simile_intinf_rem(ptr, ptr) -> ptr
import simile_intinf_shift_left(ptr, w64) -> ptr
import simile_intinf_shift_right(ptr, w64) -> ptr
import simile_intinf_subtract(ptr, ptr) -> ptr
import simile_intinf_xor(ptr, ptr) -> ptr
import simile_is_stack(ptr) -> w32
import simile_lock_file(w32, w32, payload) -> w32
import simile_open(payload, w32, w32) -> w32
import simile_poll(payload, w64, payload) -> w32
import simile_poll_one(w32, w8, w8) -> w32
import simile_process_times()
import simile_protocol_by_name()
import simile_protocol_by_number()
import simile_reachable_bytes(ptr) -> w64
import simile_read(w32, payload, w64, w64, w8) -> w64
import simile_read_directory(w64, payload) -> w32
import simile_real_adaptive(f64, w64, payload) -> w64
import simile_real_exact(f64, w8, payload) -> w64
import simile_real_fixed(f64, w64, payload) -> w64
import simile_real_narrow(f64, w32) -> f32
import simile_real_parse(payload, w8, w32) -> f64
import simile_real_scientific(f64, w64, payload) -> w64
import simile_receive(w32, payload, w64, w64, w8, w8, w8, payload, payload) -> w64
import simile_regular_file_size(w32) -> w64
import simile_rounding_mode(w32) -> w32
import simile_send(w32, payload, w64, w64, w8, w8, w8, payload, w64) -> w64
import simile_service_by_name()
import simile_service_by_port()
import simile_set_file_times(payload, w64, w64, w64, w64) -> w32
import simile_set_interrupt_handler(ptr)
import simile_set_terminal()
import simile_signal_is_ignored(w32) -> w32
import simile_signal_mask(w32, w64) -> w64
import simile_signal_set(w32, w32) -> w32
import simile_signal_suspend(w64)
import simile_signal_take() -> w64
import simile_spawn(payload, w8, payload, payload, payload) -> w32
import simile_spawn_piped(payload, payload, payload, payload) -> w32
import simile_stack_capture() -> ptr
import simile_stack_resume(ptr, ptr) -> ptr
import simile_stat(payload, w8, payload) -> w32
import simile_text_search(payload, w64, w64, payload, w64, w64) -> w64
import simile_time_children()
import simile_time_collections()
import simile_time_cpu(payload)
import simile_time_elapsed() -> w64
import simile_time_now() -> w64
import simile_uname(w32) -> w64
import simile_unreachable()
import simile_user_by_id(w32, payload) -> w32
import simile_user_by_name()
import simile_weak_get(ptr) -> ptr
import simile_weak_is_alive(ptr) -> w32
import simile_weak_new(ptr) -> ptr
import simile_write(w32, payload, w64, w64, w8) -> w64
import simile_write_error(payload, w64)

function main()
  return
end

function never(%w8: w8, %w16: w16, %w32: w32, %w64: w64, %f64: f64, %ptr: ptr)
  %rw64 = call_c simile_accept, %w32, %ptr, %ptr, %w8
  %rw32 = call_c simile_access, %ptr, %w32
  %rw32 = call_c simile_address_family, %ptr, %w64
  %rw64 = call_c simile_argument, %w32
  %rw32 = call_c simile_argument_count
  %rw32 = call_c simile_buffer_flush, %w64
  call_c simile_buffer_free, %w64
  %rw64 = call_c simile_buffer_full
  %rw64 = call_c simile_buffer_open, %w32
  %rw32 = call_c simile_buffer_print, %w64, %ptr, %w64
  %rw32 = call_c simile_buffer_write, %w64, %ptr, %w64, %w64
  %rw32 = call_c simile_bytes_waiting, %w32
  call_c simile_clear_errno
  %rw64 = call_c simile_connect, %w32, %ptr, %w64, %w8
  %rw32 = call_c simile_constant, %ptr
  %rw64 = call_c simile_date_format, %w8, %ptr, %ptr, %w64
  %rw32 = call_c simile_date_from_seconds, %w64, %w8, %ptr
  %rw32 = call_c simile_date_to_seconds, %ptr, %w8, %ptr
  %rw64 = call_c simile_environment
  %rw32 = call_c simile_errno
  %rw64 = call_c simile_error_name, %w32
  %rw32 = call_c simile_error_number, %ptr
  call_c simile_exit, %w32
  %rw32 = call_c simile_fcntl, %w32, %w32, %w32
  call_c simile_finalizer_add, %ptr, %ptr
  %rw32 = call_c simile_finalizer_is_ready
  %rptr = call_c simile_finalizer_take
  call_c simile_flush_buffers
  %rw32 = call_c simile_fstat, %w32, %ptr
  call_c simile_gc_collect
  %rw32 = call_c simile_get_terminal, %w32, %ptr, %ptr
  call_c simile_inet_address, %w32, %w16, %ptr, %ptr
  call_c simile_inet_address_parts, %ptr, %w64, %ptr
  %rptr = call_c simile_intinf_add, %ptr, %ptr
  %rptr = call_c simile_intinf_and, %ptr, %ptr
  %rw64 = call_c simile_intinf_bit_length, %ptr
  %rw64 = call_c simile_intinf_compare, %ptr, %ptr
  %rptr = call_c simile_intinf_div, %ptr, %ptr
  %rw64 = call_c simile_intinf_format, %ptr, %w32, %ptr
  %rptr = call_c simile_intinf_from_int64, %w64
  %rptr = call_c simile_intinf_from_word64, %w64
  %rptr = call_c simile_intinf_gcd, %ptr, %ptr
  %rw64 = call_c simile_intinf_low_bits, %ptr
  %rptr = call_c simile_intinf_mod, %ptr, %ptr
  %rptr = call_c simile_intinf_multiply, %ptr, %ptr
  %rptr = call_c simile_intinf_or, %ptr, %ptr
  %rptr = call_c simile_intinf_parse, %ptr, %w64, %w32
  %rptr = call_c simile_intinf_pow, %ptr, %w64
  %rptr = call_c simile_intinf_quot, %ptr, %ptr
  %rptr = call_c simile_intinf_rem, %ptr, %ptr
  %rptr = call_c simile_intinf_shift_left, %ptr, %w64
  %rptr = call_c simile_intinf_shift_right, %ptr, %w64
  %rptr = call_c simile_intinf_subtract, %ptr, %ptr
  %rptr = call_c simile_intinf_xor, %ptr, %ptr
  %rw32 = call_c simile_is_stack, %ptr
  %rw32 = call_c simile_lock_file, %w32, %w32, %ptr
  %rw32 = call_c simile_open, %ptr, %w32, %w32
  %rw32 = call_c simile_poll, %ptr, %w64, %ptr
  %rw32 = call_c simile_poll_one, %w32, %w8, %w8
  %rw64 = call_c simile_reachable_bytes, %ptr
  %rw64 = call_c simile_read, %w32, %ptr, %w64, %w64, %w8
  %rw32 = call_c simile_read_directory, %w64, %ptr
  %rw64 = call_c simile_real_adaptive, %f64, %w64, %ptr
  %rw64 = call_c simile_real_exact, %f64, %w8, %ptr
  %rw64 = call_c simile_real_fixed, %f64, %w64, %ptr
  %rf32 = call_c simile_real_narrow, %f64, %w32
  %rf64 = call_c simile_real_parse, %ptr, %w8, %w32
  %rw64 = call_c simile_real_scientific, %f64, %w64, %ptr
  %rw64 = call_c simile_receive, %w32, %ptr, %w64, %w64, %w8, %w8, %w8, %ptr, %ptr
  %rw64 = call_c simile_regular_file_size, %w32
  %rw32 = call_c simile_rounding_mode, %w32
  %rw64 = call_c simile_send, %w32, %ptr, %w64, %w64, %w8, %w8, %w8, %ptr, %w64
  %rw32 = call_c simile_set_file_times, %ptr, %w64, %w64, %w64, %w64
  call_c simile_set_interrupt_handler, %ptr
  %rw32 = call_c simile_signal_is_ignored, %w32
  %rw64 = call_c simile_signal_mask, %w32, %w64
  %rw32 = call_c simile_signal_set, %w32, %w32
  call_c simile_signal_suspend, %w64
  %rw64 = call_c simile_signal_take
  %rw32 = call_c simile_spawn, %ptr, %w8, %ptr, %ptr, %ptr
  %rw32 = call_c simile_spawn_piped, %ptr, %ptr, %ptr, %ptr
  %rptr = call_c simile_stack_capture
  %rptr = call_c simile_stack_resume, %ptr, %ptr
  %rw32 = call_c simile_stat, %ptr, %w8, %ptr
  %rw64 = call_c simile_text_search, %ptr, %w64, %w64, %ptr, %w64, %w64
  call_c simile_time_cpu, %ptr
  %rw64 = call_c simile_time_elapsed
  %rw64 = call_c simile_time_now
  %rw64 = call_c simile_uname, %w32
  call_c simile_unreachable
  %rw32 = call_c simile_user_by_id, %w32, %ptr
  %rptr = call_c simile_weak_get, %ptr
  %rw32 = call_c simile_weak_is_alive, %ptr
  %rptr = call_c simile_weak_new, %ptr
  %rw64 = call_c simile_write, %w32, %ptr, %w64, %w64, %w8
  call_c simile_write_error, %ptr, %w64
  return
end
