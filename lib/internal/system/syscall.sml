(* Calls C functions that return a negative number and set errno when they fail. *)
structure Syscall =
struct
  (* Whether a call that a signal interrupts is made again, rather than raising SysErr. *)
  val restart = ref true

  fun errorNumber name =
    (_import "simile_error_number" : string -> int32;) (CString.fromString name)
  fun error name = SysError.Errno (errorNumber name)
  fun syserror name =
    case errorNumber name of
      ~1 => NONE
    | e => SOME (SysError.Errno e)

  val interrupted = error "intr"
  val wouldBlock = error "again"
  val invalid = error "inval"

  fun fail error = raise SysError.toExn error
  fun failWithErrno () = fail (SysError.last ())

  (* Gives the result of `call` to `accept`, unless it is `failure`: then errno goes to `reject`. *)
  fun attempt (failure, call, accept, reject) =
    let
      fun loop () =
        let
          val result = call ()
        in
          if result <> failure then accept result
          else
            let
              val error = SysError.last ()
            in
              if error = interrupted andalso !restart then loop () else reject error
            end
        end
    in
      loop ()
    end

  fun int32 call : int32 = attempt (~1, call, fn result => result, fail)
  fun int64 call : int64 = attempt (~1, call, fn result => result, fail)
  fun address call : word64 = attempt (0w0, call, fn result => result, fail)
  fun unit call = ignore (int32 call)

  (* NONE if the call would block. *)
  fun nonBlocking call =
    attempt (~1 : int64, call, SOME, fn error => if error = wouldBlock then NONE else fail error)

  (* A string to pass to the system, which would silently cut it at a NUL. *)
  fun string (s : string) =
    let
      val terminated = CString.fromString s
    in
      if (_import "strlen" : string -> int64;) terminated = Prim.length s then terminated
      else fail invalid
    end

  (* The value of a C macro listed in src/runtime/os/constants.cpp. *)
  fun constant name =
    let
      val name = string name
    in
      int32 (fn () => (_import "simile_constant" : string -> int32;) name)
    end
end
