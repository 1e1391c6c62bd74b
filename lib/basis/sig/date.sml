(* Calendar dates, with a time of day and a time zone. *)
signature DATE =
sig
  (* The days of the week. *)
  datatype weekday = Mon | Tue | Wed | Thu | Fri | Sat | Sun
  (* The months of the year. *)
  datatype month = Jan | Feb | Mar | Apr | May | Jun | Jul | Aug | Sep | Oct | Nov | Dec
  (* A day and a time of day, in some time zone. *)
  type date
  (* Raised for a date that cannot be represented or converted. *)
  exception Date

  (* Makes a date, and carries any excess into the larger fields. No `offset` means local time. *)
  val date :
    {year : int,
     month : month,
     day : int,
     hour : int,
     minute : int,
     second : int,
     offset : Time.time option}
    -> date

  (* The year in full, such as 1997. *)
  val year : date -> int
  (* The month of the year. *)
  val month : date -> month
  (* The day of the month, from 1. *)
  val day : date -> int
  (* The hour, from 0 to 23. *)
  val hour : date -> int
  (* The minute, from 0 to 59. *)
  val minute : date -> int
  (* The second within its minute, from 0. *)
  val second : date -> int
  (* The day of the week. *)
  val weekDay : date -> weekday
  (* The day of the year, where 1 January is 0. *)
  val yearDay : date -> int
  (* How far west of UTC the date's time zone is, or `NONE` for local time. *)
  val offset : date -> Time.time option
  (* Whether daylight saving applies, or `NONE` if that is not known. *)
  val isDst : date -> bool option

  (* How far west of UTC the local time zone is. *)
  val localOffset : unit -> Time.time
  (* The date at that moment, in the local time zone. *)
  val fromTimeLocal : Time.time -> date
  (* The date at that moment, in UTC. *)
  val fromTimeUniv : Time.time -> date
  (* The moment that the date names. Raises `Date` if it is out of range. *)
  val toTime : date -> Time.time
  (* Orders two dates by their fields, and ignores their time zones. *)
  val compare : date * date -> order

  (* Writes a date by a pattern like that of C's `strftime`, such as "%Y-%m-%d". *)
  val fmt : string -> date -> string
  (* Writes a date in the form "Thu Jan 01 00:00:00 1970". *)
  val toString : date -> string
  (* Reads a date from a stream, in the form that `toString` writes. *)
  val scan : (char, 'a) StringCvt.reader -> (date, 'a) StringCvt.reader
  (* Reads a date from the start of a string, in the form that `toString` writes. *)
  val fromString : string -> date option
end
