import { Dialog } from '../ui/dialog.tsx';

const SHORTCUTS: [keys: string[], meaning: string][] = [
  [['J', 'K'], 'Next and previous row; the arrows too'],
  [['1–5'], 'Confirm the candidate with that number'],
  [['R'], 'Reject the first candidate; Shift and a number reject another'],
  [['/'], 'Search the master; F too'],
  [['S'], 'Say which series the source’s title means'],
  [['C'], 'Create a gold product from the row'],
  [['A'], 'Mark the row absent from the master'],
  [['N'], 'Give a reason for the next decision'],
  [['X'], 'Select the row, to decide on many at once'],
  [['G'], 'Select the rows of this title; Shift X selects all'],
  [['Esc'], 'Select none'],
  [['U'], 'Undo, as far back as you came'],
];

export function Shortcuts({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Keys" onClose={onClose}>
      <dl className="shortcuts">
        {SHORTCUTS.map(([keys, meaning]) => (
          <div key={meaning}>
            <dt className="row">
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
