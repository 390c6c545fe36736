// What `scripts/bundle` builds. Declared here, so that the types can be checked without it.
declare module '*/cards.txt' {
  const text: string;
  export default text;
}

declare module '*/edge_bg.wasm' {
  const module: WebAssembly.Module;
  export default module;
}

/** `crates/edge/src/lib.rs` says which JSON each call takes and gives. */
declare module '*/edge.mjs' {
  export interface EdgeRoom {
    handle(occasion: string, body: Uint8Array, now: number): string;
    free(): void;
  }

  export default function instantiate(module: WebAssembly.Module): {
    prepare(cards: string): void;
    plan(head: string): string;
    page(text: string, head: string): string;
    daily(body: Uint8Array): string;
    trouble(error: string, mayBeDone: boolean): string;
    visit(stored: string | undefined, errand: string, now: number): string;
    EdgeRoom: new (setup: string, now: number) => EdgeRoom;
  };
}
