import type { Command } from 'commander';

export function addCountCommands(_program: Command): void {}
