// `nest build` runs TypeScript 6, whose library does not have this yet.
interface RawJSON {
  readonly rawJSON: string;
}

interface JSON {
  rawJSON(text: string): RawJSON;
}
