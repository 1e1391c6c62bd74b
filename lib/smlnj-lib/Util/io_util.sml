structure IOUtil : IO_UTIL =
struct
  open TextIO

  fun withInstream (source, f) x =
    let
      val saved = getInstream stdIn
      fun restore () = (setInstream (source, getInstream stdIn); setInstream (stdIn, saved))
    in
      setInstream (stdIn, getInstream source);
      Finally.run (fn () => f x, restore)
    end

  fun withOutstream (target, f) x =
    let
      val saved = getOutstream stdOut
    in
      setOutstream (stdOut, getOutstream target);
      Finally.run (fn () => f x, fn () => setOutstream (stdOut, saved))
    end

  fun withInputFile (path, f) x =
    case openIn path of
      file => Finally.run (fn () => withInstream (file, f) x, fn () => closeIn file)

  fun withOutputFile (path, f) x =
    case openOut path of
      file => Finally.run (fn () => withOutstream (file, f) x, fn () => closeOut file)
end
