signature RAND =
sig
  type rand = word
  val randMin : rand
  val randMax : rand
  val random : rand -> rand
  val mkRandom : rand -> unit -> rand
  val norm : rand -> real
  val range : int * int -> rand -> int
end
