structure JSONBufferPrinter =
  JSONOutputFn (type outstream = CharBuffer.buf
                val output = CharBuffer.addVec
                val output1 = CharBuffer.add1)
