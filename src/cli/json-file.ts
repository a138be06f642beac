import { readFile } from 'node:fs/promises';
import { messageOf, Problem } from '../platform/problem.ts';

export async function readJsonFile(file: string): Promise<unknown> {
  try {
    return JSON.parse(new TextDecoder().decode(await readFile(file)));
  } catch (error) {
    throw new Problem('unreadable', 'unreadable', `${file} cannot be read as JSON: ${messageOf(error)}`);
  }
}
