// The thread in which one command runs.
import { InputChannel, OutputChannel, type Report, type Start } from "./channel";
import { perform, type Streams } from "./instance";

const report = (message: Report) => postMessage(message);

function streamsOf(input: InputChannel, output: OutputChannel): Streams {
  let unread: Uint8Array | undefined;
  const wait = (milliseconds: number) => {
    if (unread) return true;
    unread = input.take(0);
    if (!unread && milliseconds > 0) {
      report({ kind: "waiting" });
      unread = input.take(milliseconds);
    }
    if (unread) report({ kind: "taken" });
    return unread !== undefined;
  };
  return {
    wait,
    read(most) {
      while (!unread) wait(Number.POSITIVE_INFINITY);
      const bytes = unread;
      unread = bytes.length > most ? bytes.subarray(most) : undefined;
      return bytes.subarray(0, most);
    },
    write: (stream, bytes) => output.put(stream, bytes, () => report({ kind: "output" })),
  };
}

self.onmessage = async ({ data }: MessageEvent<Start>) => {
  const streams = streamsOf(new InputChannel(data.input), new OutputChannel(data.output));
  const ending = await perform(data.module, data.command, streams);
  report({ kind: "ended", ending });
};
