(* How a process ended. Programs written for SML/NJ use exit codes as statuses, so a status is its
   exit code, or else `bySignal` plus the encoding that simile_wait_status gives. *)
structure ProcessStatus =
struct
  type status = int

  val bySignal : int32 = 0x10000

  fun fromWait hosts : status =
    let
      val status = (_import "simile_wait_status" : int32 -> int32;) hosts
    in
      Numeric.convert (if status mod 256 = 0 then status div 256 else bySignal + status)
    end

  fun toWait (status : status) : int32 =
    if status div 0x10000 = 1 then Numeric.convert status - bySignal
    else 256 * Numeric.convert (status mod 256)
end
