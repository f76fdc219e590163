import { execFileSync } from 'node:child_process';

/** The full path of a program on the PATH. A test that needs it fails with advice, and never skips. */
export function findProgram(name: string, advice: string): string {
  try {
    return execFileSync('sh', ['-c', 'command -v "$0"', name], { encoding: 'utf8' }).trim();
  } catch {
    throw new Error(`${name} was not found. ${advice}`);
  }
}
