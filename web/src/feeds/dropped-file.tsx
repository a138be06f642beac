import { useNavigate } from 'react-router';
import { useMay } from '../api/caller.ts';
import { createStore } from '../store.ts';
import { DropZone } from '../ui/drop-zone.tsx';

/** The file on its way from a drop zone to the delivery page. The id tells it from another of the same name. */
export const droppedFile = createStore<{ file: File; id: number } | null>(null);

let drops = 0;

export function DeliveryDrop({ feed }: { feed?: string }) {
  const navigate = useNavigate();
  if (!useMay()('post /v1/feeds/{name}/batches')) return null;
  function onFile(file: File) {
    droppedFile.set({ file, id: ++drops });
    void navigate(`/feeds/deliver?${new URLSearchParams(feed ? { feed } : {})}`);
  }
  return <DropZone label={feed ? `Drop a file for ${feed}` : 'Drop a file, or choose one'} onFile={onFile} />;
}

const SAMPLED_FROM_BYTES = 16 * 2 ** 20;
const SAMPLE_BYTES = 2 * 2 ** 20;
const NEWLINE = 0x0a;

/** The preview sends the file at every change, so of a large text file it takes only the first lines. */
export async function sampleOf(file: File): Promise<Blob> {
  if (!isSampled(file)) return file;
  const start = new Uint8Array(await file.slice(0, SAMPLE_BYTES).arrayBuffer());
  return file.slice(0, start.lastIndexOf(NEWLINE) + 1);
}

export const isSampled = ({ size, name }: File) =>
  size > SAMPLED_FROM_BYTES && /\.(csv|tsv|txt|jsonl|ndjson)$/i.test(name);
