/** No character below U+0300 combines with another, or has another form in NFC. */
const MAY_CHANGE = /[^\0-\u02FF]/;

/** A text in Unicode NFC. `normalize` alone is slow even where it changes nothing. */
export const nfc = (text: string): string => (MAY_CHANGE.test(text) ? text.normalize('NFC') : text);
