(* The settings of terminals, as in C's `termios`. *)
signature POSIX_TTY =
sig
  (* The number of a process, or of a group of processes. *)
  eqtype pid
  (* The number by which a process knows an open file. *)
  eqtype file_desc

  (* The table of keys with a special meaning, and the indices into it. *)
  structure V :
    sig
      (* The index of the key that ends the input. *)
      val eof : int
      (* The index of a further key that ends a line. *)
      val eol : int
      (* The index of the key that deletes a character. *)
      val erase : int
      (* The index of the key that interrupts the program. *)
      val intr : int
      (* The index of the key that deletes the line. *)
      val kill : int
      (* The index of the least number of bytes for a read, when lines are not edited. *)
      val min : int
      (* The index of the key that sends the signal `quit`. *)
      val quit : int
      (* The index of the key that suspends the program. *)
      val susp : int
      (* The index of a read's time limit in tenths of a second, when lines are not edited. *)
      val time : int
      (* The index of the key that lets output go on. *)
      val start : int
      (* The index of the key that holds output back. *)
      val stop : int
      (* How many entries the table has. *)
      val nccs : int
      (* A table of special keys. *)
      type cc
      (* Makes a table with these entries, and zeros in the rest. *)
      val cc : (int * char) list -> cc
      (* A copy of the table, with these entries changed. *)
      val update : cc * (int * char) list -> cc
      (* The entry at an index. *)
      val sub : cc * int -> char
    end

  (* The options for input. *)
  structure I :
    sig
      include BIT_FLAGS
      (* A break empties the queues and interrupts the program. *)
      val brkint : flags
      (* A carriage return is read as a newline. *)
      val icrnl : flags
      (* A break is dropped. *)
      val ignbrk : flags
      (* A carriage return is dropped. *)
      val igncr : flags
      (* A byte with the wrong parity is dropped. *)
      val ignpar : flags
      (* A newline is read as a carriage return. *)
      val inlcr : flags
      (* The parity of input is checked. *)
      val inpck : flags
      (* The top bit of each byte is cleared. *)
      val istrip : flags
      (* The terminal is told to pause while the input queue is full. *)
      val ixoff : flags
      (* The stop and start keys hold output back and let it go on. *)
      val ixon : flags
      (* A byte with the wrong parity is passed on after a marker. *)
      val parmrk : flags
    end

  (* The options for output. *)
  structure O :
    sig
      include BIT_FLAGS
      (* Output is adjusted for the terminal, as by adding carriage returns. *)
      val opost : flags
    end

  (* The options for the line's hardware. *)
  structure C :
    sig
      include BIT_FLAGS
      (* The modem's status lines are ignored. *)
      val clocal : flags
      (* Input can be received. *)
      val cread : flags
      (* A character has 5 bits. *)
      val cs5 : flags
      (* A character has 6 bits. *)
      val cs6 : flags
      (* A character has 7 bits. *)
      val cs7 : flags
      (* A character has 8 bits. *)
      val cs8 : flags
      (* All the flags that give the size of a character. *)
      val csize : flags
      (* Two stop bits are sent, and not one. *)
      val cstopb : flags
      (* The line hangs up when the last process closes it. *)
      val hupcl : flags
      (* A parity bit is sent and expected. *)
      val parenb : flags
      (* The parity is odd, and not even. *)
      val parodd : flags
    end

  (* The options for editing and echoing. *)
  structure L :
    sig
      include BIT_FLAGS
      (* What is typed is shown. *)
      val echo : flags
      (* The erase key rubs its character out on the screen. *)
      val echoe : flags
      (* The kill key is followed by a new line on the screen. *)
      val echok : flags
      (* A newline is shown even when `echo` is off. *)
      val echonl : flags
      (* Input can be edited, and arrives a line at a time. *)
      val icanon : flags
      (* The system's own further special keys work. *)
      val iexten : flags
      (* The interrupt, quit and suspend keys send their signals. *)
      val isig : flags
      (* Those keys do not empty the queues. *)
      val noflsh : flags
      (* A process in the background is stopped if it writes. *)
      val tostop : flags
    end

  (* The rate of a line. *)
  eqtype speed

  (* Tells which of two rates is the slower. *)
  val compareSpeed : speed * speed -> order
  (* The system's code for a rate. *)
  val speedToWord : speed -> word64
  (* The rate with this code. *)
  val wordToSpeed : word64 -> speed
  (* The rate that hangs the line up. *)
  val b0 : speed
  (* The rate of 50 bits a second. *)
  val b50 : speed
  (* The rate of 75 bits a second. *)
  val b75 : speed
  (* The rate of 110 bits a second. *)
  val b110 : speed
  (* The rate of 134.5 bits a second. *)
  val b134 : speed
  (* The rate of 150 bits a second. *)
  val b150 : speed
  (* The rate of 200 bits a second. *)
  val b200 : speed
  (* The rate of 300 bits a second. *)
  val b300 : speed
  (* The rate of 600 bits a second. *)
  val b600 : speed
  (* The rate of 1,200 bits a second. *)
  val b1200 : speed
  (* The rate of 1,800 bits a second. *)
  val b1800 : speed
  (* The rate of 2,400 bits a second. *)
  val b2400 : speed
  (* The rate of 4,800 bits a second. *)
  val b4800 : speed
  (* The rate of 9,600 bits a second. *)
  val b9600 : speed
  (* The rate of 19,200 bits a second. *)
  val b19200 : speed
  (* The rate of 38,400 bits a second. *)
  val b38400 : speed

  (* All the settings of a terminal. *)
  type termios

  (* Puts settings together from their parts. *)
  val termios :
    {iflag : I.flags,
     oflag : O.flags,
     cflag : C.flags,
     lflag : L.flags,
     cc : V.cc,
     ispeed : speed,
     ospeed : speed}
    -> termios
  (* Takes settings apart. *)
  val fieldsOf :
    termios
    -> {iflag : I.flags,
        oflag : O.flags,
        cflag : C.flags,
        lflag : L.flags,
        cc : V.cc,
        ispeed : speed,
        ospeed : speed}
  (* The options for input. *)
  val getiflag : termios -> I.flags
  (* The options for output. *)
  val getoflag : termios -> O.flags
  (* The options for the line's hardware. *)
  val getcflag : termios -> C.flags
  (* The options for editing and echoing. *)
  val getlflag : termios -> L.flags
  (* The table of special keys. *)
  val getcc : termios -> V.cc

  (* The rates within a terminal's settings. *)
  structure CF :
    sig
      (* The rate of output. *)
      val getospeed : termios -> speed
      (* The rate of input. *)
      val getispeed : termios -> speed
      (* A copy of the settings, with this rate of output. *)
      val setospeed : termios * speed -> termios
      (* A copy of the settings, with this rate of input. *)
      val setispeed : termios * speed -> termios
    end

  (* The calls that act on a terminal. *)
  structure TC :
    sig
      (* When new settings take effect. *)
      eqtype set_action
      (* At once. *)
      val sanow : set_action
      (* When all output has been sent. *)
      val sadrain : set_action
      (* When all output has been sent. Unread input is then dropped. *)
      val saflush : set_action
      (* A way to pause or resume the flow of data. *)
      eqtype flow_action
      (* Holds output back. *)
      val ooff : flow_action
      (* Lets output go on. *)
      val oon : flow_action
      (* Asks the terminal to pause its input. *)
      val ioff : flow_action
      (* Asks the terminal to resume its input. *)
      val ion : flow_action
      (* Which waiting data to drop. *)
      eqtype queue_sel
      (* The input that has not been read. *)
      val iflush : queue_sel
      (* The output that has not been sent. *)
      val oflush : queue_sel
      (* Both the unread input and the unsent output. *)
      val ioflush : queue_sel
      (* The terminal's current settings. *)
      val getattr : file_desc -> termios
      (* Changes the terminal's settings. *)
      val setattr : file_desc * set_action * termios -> unit
      (* Sends a break. With 0 it lasts between a quarter and half of a second. *)
      val sendbreak : file_desc * int -> unit
      (* Waits until all output has been sent. *)
      val drain : file_desc -> unit
      (* Drops the data that is waiting. *)
      val flush : file_desc * queue_sel -> unit
      (* Pauses or resumes input or output. *)
      val flow : file_desc * flow_action -> unit
      (* The process group that is in the terminal's foreground. *)
      val getpgrp : file_desc -> pid
      (* Brings a process group to the terminal's foreground. *)
      val setpgrp : file_desc * pid -> unit
    end
end
