structure MLtonCont :> MLTON_CONT =
struct
  type 'a t = 'a Stack.jump

  fun callcc f = (Reentry.noteCapture (); Stack.capture f)
  fun isolate f = Stack.fresh (fn argument => (f (argument ()) : unit; Boot.exit 0))
  val prepend = Stack.prepend
  val throw' = Stack.go
  fun throw (k, x) = Stack.go (k, fn () => x)
end
