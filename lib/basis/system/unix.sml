structure Unix : UNIX =
struct
  type signal = PosixSignal.signal
  datatype exit_status = datatype PosixProcess.exit_status

  val fromStatus = PosixProcess.fromStatus

  (* `closers` close the streams made on the two pipes. *)
  datatype ('a, 'b) proc =
    Child of {pid : PosixProcess.pid,
              fromChild : OpenFile.t,
              toChild : OpenFile.t,
              closers : (unit -> unit) list ref,
              status : ProcessStatus.status option ref}

  fun executeInEnv (command, arguments, environment) =
    let
      val path = Syscall.string command
      val ends = Prim.arrayNew 2
      fun spawn argv envp =
        Syscall.int32 (fn () =>
          (_import "simile_spawn_piped"
             : string * word64 array * word64 array * int32 array -> int32;)
            (path, argv, envp, ends))
      val pid =
        Native.withStrings (OSPath.file command :: arguments, fn argv =>
          Native.withStrings (environment, spawn argv))
      fun pipe i = OpenFile.fromDescriptor (Prim.arrayGet (ends, i), command)
    in
      Child {pid = PosixProcess.Pid pid,
             fromChild = pipe 0,
             toChild = pipe 1,
             closers = ref [],
             status = ref NONE}
    end

  fun execute (command, arguments) = executeInEnv (command, arguments, PosixProcEnv.environ ())

  fun streamOf (Child (child as {closers, ...}), pipe, new, close) =
    let
      val stream = new (pipe child)
    in
      closers := (fn () => close stream) :: !closers;
      stream
    end

  fun textInstreamOf child =
    streamOf (child, #fromChild, TextStreams.Files.readFile, TextIO.closeIn)
  fun binInstreamOf child = streamOf (child, #fromChild, BinStreams.Files.readFile, BinIO.closeIn)
  fun textOutstreamOf child =
    streamOf (child, #toChild, TextStreams.Files.writeFile, TextIO.closeOut)
  fun binOutstreamOf child = streamOf (child, #toChild, BinStreams.Files.writeFile, BinIO.closeOut)
  fun streamsOf child = (textInstreamOf child, textOutstreamOf child)

  fun reap (Child {status = ref (SOME status), ...}) = status
    | reap (child as Child {pid, fromChild, toChild, closers, status}) =
        (* A close that fails to flush has emptied the buffer, so the second one succeeds. *)
        (app (fn close => close () handle IO.Io _ => close ()) (!closers);
         app OpenFile.close [toChild, fromChild];
         status := SOME (#2 (PosixProcess.waitFor (PosixProcess.W_CHILD pid, [])));
         reap child)

  (* Once a child is reaped, its number may belong to another process. *)
  fun kill (Child {pid, status, ...}, signal) =
    if isSome (!status) then Syscall.fail (Syscall.error "srch")
    else PosixProcess.kill (PosixProcess.K_PROC pid, signal)

  fun exit (code : word8) = Boot.exit (Numeric.resize code)
end
