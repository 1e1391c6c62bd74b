structure MLtonProcess :> MLTON_PROCESS where type pid = PosixProcess.pid =
struct
  type pid = PosixProcess.pid

  fun start {path, searches, args, env, streams} =
    let
      val path = Syscall.string path
      val spawn =
        _import "simile_spawn" : string * bool * word64 array * word64 array * int32 array -> int32;
      fun run argv envp =
        Syscall.int32 (fn () => spawn (path, searches, argv, envp, Build.arrayFromList streams))
      val env =
        case env of
          SOME strings => strings
        | NONE => PosixProcEnv.environ ()
    in
      PosixProcess.Pid (Native.withStrings (args, fn argv => Native.withStrings (env, run argv)))
    end

  fun inheriting (path, searches, args, env) =
    start {path = path, searches = searches, args = args, env = env, streams = [0, 1, 2]}

  fun spawn {args, path} = inheriting (path, false, args, NONE)
  fun spawne {args, env, path} = inheriting (path, false, args, SOME env)
  fun spawnp {args, file} = inheriting (file, true, args, NONE)

  type input = unit
  type output = unit
  type none = unit
  type chain = unit
  type any = unit

  exception MisuseOfForget
  exception DoublyRedirected

  structure Child =
  struct
    datatype stream =
        TextIn of TextIO.instream
      | TextOut of TextIO.outstream
      | BinIn of BinIO.instream
      | BinOut of BinIO.outstream

    (* The parent's end of a pipe to the child, if there is one. *)
    datatype state =
        NoPipe
      | Unused of OpenFile.t
      | Used of stream
      | Redirected
    type ('use, 'dir) t = state ref

    fun file child =
      case !child of
        Unused file => file
      | Redirected => raise DoublyRedirected
      | _ => raise MisuseOfForget

    fun stream (make, view) child =
      case !child of
        Used made => view made
      | _ =>
          let
            val made = make (file child)
          in
            child := Used made;
            view made
          end

    fun textIn child =
      stream
        (TextIn o TextStreams.Files.readFile, fn TextIn s => s | _ => raise MisuseOfForget)
        child
    fun textOut child =
      stream
        (TextOut o TextStreams.Files.writeFile, fn TextOut s => s | _ => raise MisuseOfForget)
        child
    fun binIn child =
      stream (BinIn o BinStreams.Files.readFile, fn BinIn s => s | _ => raise MisuseOfForget) child
    fun binOut child =
      stream
        (BinOut o BinStreams.Files.writeFile, fn BinOut s => s | _ => raise MisuseOfForget)
        child
    fun fd child = Descriptor.FD (#fd (file child))
    fun remember child =
      case !child of
        NoPipe => raise MisuseOfForget
      | _ => child

    (* A child that has stopped reading must not keep its parent from reaping it. *)
    fun close child =
      (case !child of
         Unused file => OpenFile.close file
       | Used (TextIn s) => TextIO.closeIn s
       | Used (TextOut s) => (TextIO.closeOut s handle IO.Io _ => TextIO.closeOut s)
       | Used (BinIn s) => BinIO.closeIn s
       | Used (BinOut s) => (BinIO.closeOut s handle IO.Io _ => BinIO.closeOut s)
       | _ => ())
      handle SysError.SysErr _ => ()
  end

  structure Param =
  struct
    datatype source =
        Self
      | Pipe
      | File of string
      | Borrowed of int32
      | Given of OpenFile.t
    type ('use, 'dir) t = source

    fun child c = Given (Child.file c) before c := Child.Redirected
    fun fd (Descriptor.FD descriptor) = Borrowed descriptor
    val file = File
    fun forget (source : source) = source
    val null = File "/dev/null"
    val pipe = Pipe
    val self = Self
  end

  datatype ('stdin, 'stdout, 'stderr) t =
    Process of {pid : pid,
                stdin : Child.state ref,
                stdout : Child.state ref,
                stderr : Child.state ref,
                status : PosixProcess.exit_status option ref}

  fun newPipe () =
    let
      val ends = Prim.arrayNew 2
    in
      Syscall.unit (fn () => (_import "simile_private_pipe" : int32 array -> int32;) ends);
      (Prim.arrayGet (ends, 0), Prim.arrayGet (ends, 1))
    end

  fun create {path, args, env, stdin, stdout, stderr} =
    let
      val childsFiles = ref []
      val parentsFiles = ref []
      fun note files (file : OpenFile.t) = (files := file :: !files; file)
      fun adopt files fd = note files (OpenFile.fromDescriptor (fd, path))
      fun closeAll files = app OpenFile.close (!files)

      (* The descriptor that becomes the child's stream `number`, and the parent's end of it. *)
      fun connect (Param.Self, number) = (number, Child.NoPipe)
        | connect (Param.Borrowed fd, _) = (fd, Child.NoPipe)
        | connect (Param.Given file, _) = (#fd (note childsFiles file), Child.NoPipe)
        | connect (Param.File name, number) =
            let
              val mode = if number = 0 then OpenFile.forReading else OpenFile.forWriting
              val flags = Native.orb (mode, Syscall.constant "O_CLOEXEC")
            in
              connect (Param.Given (OpenFile.openPath ("create", name, flags)), number)
            end
        | connect (Param.Pipe, number) =
            let
              val (reads, writes) = newPipe ()
              val (childs, parents) = if number = 0 then (reads, writes) else (writes, reads)
            in
              (#fd (adopt childsFiles childs), Child.Unused (adopt parentsFiles parents))
            end

      fun run () =
        let
          val (fd0, stdin) = connect (stdin, 0)
          val (fd1, stdout) = connect (stdout, 1)
          val (fd2, stderr) = connect (stderr, 2)
          val pid =
            start {path = path,
                   searches = false,
                   args = path :: args,
                   env = env,
                   streams = [fd0, fd1, fd2]}
        in
          Process {pid = pid,
                   stdin = ref stdin,
                   stdout = ref stdout,
                   stderr = ref stderr,
                   status = ref NONE}
        end
    in
      (run () handle e => (closeAll childsFiles; closeAll parentsFiles; raise e))
      before closeAll childsFiles
    end

  fun getStdin (Process {stdin, ...}) = stdin
  fun getStdout (Process {stdout, ...}) = stdout
  fun getStderr (Process {stderr, ...}) = stderr

  fun reap (Process {status = ref (SOME status), ...}) = status
    | reap (process as Process {pid, stdin, stdout, stderr, status}) =
        (app Child.close [stdin, stdout, stderr];
         status := SOME (#2 (PosixProcess.waitpid (PosixProcess.W_CHILD pid, [])));
         reap process)

  (* Once a child is reaped, its number may belong to another process. *)
  fun kill (process as Process {pid, status, ...}, signal) =
    if isSome (!status) then ()
    else (PosixProcess.kill (PosixProcess.K_PROC pid, signal); ignore (reap process))
end
