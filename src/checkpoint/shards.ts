/** Part `index` of `of`, counting from 1. */
export type Shard = readonly [index: number, of: number];

/** Shards take the units in turn, so that each gets its share of the costly ones. */
export function shardOf(unit: number, of: number): number {
  return (unit % of) + 1;
}
