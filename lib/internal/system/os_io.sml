structure OSIO : OS_IO =
struct
  datatype iodesc = datatype Descriptor.iodesc

  fun hash (IODesc fd) = Native.hash (Numeric.resize fd)
  fun compare (IODesc a, IODesc b) = Native.compare (Numeric.resize a, Numeric.resize b)

  datatype iodesc_kind = File | Dir | Symlink | Tty | Pipe | Socket | Device

  structure Kind =
  struct
    val file = File
    val dir = Dir
    val symlink = Symlink
    val tty = Tty
    val pipe = Pipe
    val socket = Socket
    val device = Device
  end

  fun kind (IODesc fd) =
    let
      val status = FileStatus.fstat fd
    in
      if FileStatus.isReg status then File
      else if FileStatus.isDir status then Dir
      else if FileStatus.isLink status then Symlink
      else if FileStatus.isFIFO status then Pipe
      else if FileStatus.isSock status then Socket
      else if Descriptor.isTerminal fd then Tty
      else Device
    end

  (* A descriptor and the events asked for, and then the events that are ready. *)
  datatype poll_desc = Request of int32 * int32
  datatype poll_info = Ready of poll_desc * int32

  exception Poll

  fun pollDesc (IODesc fd) = SOME (Request (fd, 0))
  fun pollToIODesc (Request (fd, _)) = IODesc fd

  fun also event (Request (fd, events)) = Request (fd, Native.orb (events, event))
  fun pollIn request = also Poll.input request
  fun pollOut request = also Poll.output request
  fun pollPri request = also Poll.priority request

  fun poll (requests, timeout) =
    let
      fun report (_ :: requests, 0 :: results) = report (requests, results)
        | report (request :: requests, ready :: results) =
            Ready (request, ready) :: report (requests, results)
        | report _ = []
    in
      report (requests, Poll.wait (map (fn Request request => request) requests, timeout))
    end

  fun has event (Ready (_, events)) = Native.andb (events, event) <> 0
  fun isIn info = has Poll.input info
  fun isOut info = has Poll.output info
  fun isPri info = has Poll.priority info
  fun infoToPollDesc (Ready (request, _)) = request
end
