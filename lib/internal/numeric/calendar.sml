(* C's calendar, through src/runtime/basis/calendar.cpp. Seconds count from the epoch. *)
structure Calendar =
struct
  exception Date

  (* As in C's struct tm, but with the year in full. `dst` is negative if it is unknown. *)
  type fields =
    {year : int,
     month : int,
     day : int,
     hour : int,
     minute : int,
     second : int,
     weekDay : int,
     yearDay : int,
     dst : int}

  local
    fun checked x = Numeric.convert x handle Overflow => raise Date

    fun pack ({year, month, day, hour, minute, second, weekDay, yearDay, dst} : fields) =
      Build.fromList (map checked [year, month, day, hour, minute, second, weekDay, yearDay, dst])

    fun unpack (a : int32 array) : fields =
      let
        fun at i = Numeric.convert (Prim.arrayGet (a, i))
      in
        {year = at 0,
         month = at 1,
         day = at 2,
         hour = at 3,
         minute = at 4,
         second = at 5,
         weekDay = at 6,
         yearDay = at 7,
         dst = at 8}
      end
  in
    fun fromSeconds isLocal (seconds : intinf) =
      let
        val result = Prim.arrayNew 9
      in
        if (_import "simile_date_from_seconds" : int64 * bool * int32 array -> bool;)
             (checked seconds, isLocal, result)
        then unpack result
        else raise Date
      end

    fun toSeconds isLocal fields : intinf =
      let
        val result = ref 0
      in
        if (_import "simile_date_to_seconds" : int32 vector * bool * int64 ref -> bool;)
             (pack fields, isLocal, result)
        then Numeric.convert (!result)
        else raise Date
      end

    (* What strftime makes of one directive. *)
    fun format (directive, fields) : string =
      let
        val buffer = Prim.arrayNew 256
      in
        Build.extract
          (buffer,
           0,
           (_import "simile_date_format" : char * int32 vector * char array * int64 -> int64;)
             (directive, pack fields, buffer, Prim.length buffer))
      end
  end

  fun withDst ({year, month, day, hour, minute, second, weekDay, yearDay, ...} : fields, dst) =
    {year = year,
     month = month,
     day = day,
     hour = hour,
     minute = minute,
     second = second,
     weekDay = weekDay,
     yearDay = yearDay,
     dst = dst}

  (* The date in UTC that lies the given time, which may be negative, after a month's start. *)
  fun normalise (year, month, {days, hours, minutes, seconds}) =
    let
      val start =
        toSeconds false {year = year,
                         month = month,
                         day = 1,
                         hour = 0,
                         minute = 0,
                         second = 0,
                         weekDay = 0,
                         yearDay = 0,
                         dst = 0}
    in
      fromSeconds false (start + ((days * 24 + hours) * 60 + minutes) * 60 + seconds)
    end
end
