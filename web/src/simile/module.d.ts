// The part of Emscripten's generated loader that instance.ts uses. build.ts says where it is.
declare module "simile-module" {
  export interface StreamOps {
    read?(stream: unknown, memory: Int8Array, offset: number, length: number): number;
    write?(stream: unknown, memory: Int8Array, offset: number, length: number): number;
    poll?(): number;
  }
  export interface FileSystem {
    mkdirTree(path: string): void;
    chdir(path: string): void;
    symlink(target: string, path: string): void;
    writeFile(path: string, contents: string | Uint8Array): void;
    readFile(path: string): Uint8Array;
    analyzePath(path: string): { exists: boolean };
    getStream(descriptor: number): { stream_ops: StreamOps; tty?: unknown };
  }
  export interface Simile {
    FS: FileSystem;
    ENV: Record<string, string>;
    callMain(args: string[]): number;
  }
  export default function load(settings: {
    thisProgram: string;
    instantiateWasm(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void): void;
    preRun(simile: Simile): void;
    waitForInput(milliseconds: number): void;
  }): Promise<Simile>;
}
