structure NetHostDB : NET_HOST_DB =
struct
  open NetTypes NetEntry

  type entry = (addr_family * in_addr list) NetEntry.t

  fun addrType (entry : entry) = #1 (details entry)
  fun addrs (entry : entry) = #2 (details entry)
  fun addr entry = hd (addrs entry)

  fun readAddresses a =
    let
      fun read address =
        InAddr ((_import "ntohl" : word32 -> word32;)
                  ((_prim "peek" : word64 * int64 -> word32;) (address, 0)))
    in
      (Family (Native.field (a, 2)), map read (Native.addresses (Native.field (a, 3))))
    end

  fun getByName name =
    lookUp
      (fn a =>
         (_import "simile_host_by_name" : string * int64 array -> bool;) (Syscall.string name, a),
       readAddresses)

  fun getByAddr (InAddr host) =
    lookUp (fn a => (_import "simile_host_by_address" : word32 * int64 array -> bool;) (host, a),
            readAddresses)

  fun getHostName () = CString.toString ((_import "simile_uname" : int32 -> word64;) 1)

  fun toString (InAddr host) =
    let
      fun byte unit = Word32.fmt StringCvt.DEC (host div unit mod 0w256)
    in
      String.concatWith "." (map byte [0wx1000000, 0wx10000, 0wx100, 0w1])
    end

  (* An unsigned constant of C. One that exceeds 32 bits stays above them. *)
  fun scanNumber getc source =
    let
      fun digit (radix, source) =
        case getc source of
          SOME (c, rest) =>
            let
              val value : int64 = Numeric.resize (Numeral.valueOf c)
            in
              if value < radix then SOME (value, rest) else NONE
            end
        | NONE => NONE
      fun digits (radix, (n, source)) =
        case digit (radix, source) of
          SOME (d, rest) => digits (radix, (if n > 0xFFFFFFFF then n else n * radix + d, rest))
        | NONE => (n, source)
      fun hexDigit source =
        case getc source of
          SOME (c, rest) => if Char.toLower c = #"x" then digit (16, rest) else NONE
        | NONE => NONE
    in
      case digit (10, source) of
        SOME (zero as (0, rest)) =>
          SOME (case hexDigit rest of
                  SOME first => digits (16, first)
                | NONE => digits (8, zero))
      | SOME first => SOME (digits (10, first))
      | NONE => NONE
    end

  (* Every part but the last is one byte; the last fills the `room` that remains. *)
  fun scan getc source =
    let
      fun nextPart source =
        case getc source of
          SOME (#".", rest) => scanNumber getc rest
        | _ => NONE
      fun parts (leading, room : int64, (n, rest)) =
        case if room > 256 then nextPart rest else NONE of
          SOME next => if n < 256 then parts (leading * 256 + n, room div 256, next) else NONE
        | NONE =>
            if n < room then SOME (InAddr (Numeric.convert (leading * room + n)), rest) else NONE
    in
      case scanNumber getc (StringCvt.skipWS getc source) of
        SOME first => parts (0, 0x100000000, first)
      | NONE => NONE
    end

  fun fromString s = StringCvt.scanString scan s
end
