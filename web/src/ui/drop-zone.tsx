import { FileUp } from 'lucide-react';
import { useState } from 'react';

const FORMATS = 'CSV, TSV, JSON, JSON Lines, xlsx or Parquet';

/** The file input covers the whole zone, so the browser itself takes the click, the key and the drop. */
export function DropZone({ label, onFile }: { label: string; onFile: (file: File) => void }) {
  const [isOver, setOver] = useState(false);
  return (
    <label className={isOver ? 'drop-zone over' : 'drop-zone'}>
      <FileUp />
      <strong>{label}</strong>
      <span className="muted">{FORMATS}</span>
      <input
        type="file"
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) onFile(file);
          target.value = '';
        }}
      />
    </label>
  );
}
