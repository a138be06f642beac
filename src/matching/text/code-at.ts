// oxlint-disable-next-line typescript/unbound-method
const { charCodeAt } = String.prototype;

/**
 * `text.charCodeAt(position)`, four times as fast. Text from files comes in so many of V8's inner forms that it would
 * look the method up anew for each character.
 */
export const codeAt = (text: string, position: number): number => charCodeAt.call(text, position);
