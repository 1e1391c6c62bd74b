structure JSONStreamPrinter = JSONOutputFn (TextIO)

structure JSONPrinter =
struct
  fun print' settings v =
    case JSONStreamPrinter.new' settings of
      printer => (JSONStreamPrinter.value (printer, v); JSONStreamPrinter.close printer)

  fun print (out, v) = print' {strm = out, pretty = false} v
end
