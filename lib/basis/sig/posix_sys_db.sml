(* Looking up users and groups. One that is not found raises `OS.SysErr`. *)
signature POSIX_SYS_DB =
sig
  (* The number of a user. *)
  eqtype uid
  (* The number of a group of users. *)
  eqtype gid

  (* What is known of a user. *)
  structure Passwd :
    sig
      (* One user's record. *)
      type passwd
      (* The name under which the user logs in. *)
      val name : passwd -> string
      (* The user's number. *)
      val uid : passwd -> uid
      (* The user's main group. *)
      val gid : passwd -> gid
      (* The user's home directory. *)
      val home : passwd -> string
      (* The program that starts when the user logs in. *)
      val shell : passwd -> string
    end

  (* What is known of a group. *)
  structure Group :
    sig
      (* One group's record. *)
      type group
      (* The group's name. *)
      val name : group -> string
      (* The group's number. *)
      val gid : group -> gid
      (* The names of the group's users. *)
      val members : group -> string list
    end

  (* Looks a group up by its number. *)
  val getgrgid : gid -> Group.group
  (* Looks a group up by its name. *)
  val getgrnam : string -> Group.group
  (* Looks a user up by number. *)
  val getpwuid : uid -> Passwd.passwd
  (* Looks a user up by name. *)
  val getpwnam : string -> Passwd.passwd
end
