// The state of a tight problem. Each free row and column is one SIMD lane, an i16 or an i32:
//
//   | needs a queen | a bit for each of the line's own open squares, in order |
//     the sign bit    the other 15 or 31
//
// A line numbers only the squares that were open at the start, so the size of the board does not matter.

/** Lanes come in groups whose flags pack into one vector. */
export const LINES_PER_GROUP = 16;

/** A score's low bits name its line, which bounds the number of lines. */
export const MAX_LINES = 512;

export const DEAD_END = -1;
export const NONE_FORCED = -2;

/** A line that needs a queen and has no square for it. */
export function deadLane<Lane>(): i32 {
  return -1 << ((8 * sizeof<Lane>() - 1) as i32);
}

function offsetOf<Lane>(line: i32): usize {
  return (line as usize) * sizeof<Lane>();
}

export function laneAt<Lane>(lanes: usize, line: i32): i32 {
  return load<Lane>(lanes + offsetOf<Lane>(line)) as i32;
}

export function setLane<Lane>(lanes: usize, line: i32, bits: i32): void {
  store<Lane>(lanes + offsetOf<Lane>(line), bits as Lane);
}

/**
 * Writes `from & spared` to `to`, which is all that it takes to place a queen.
 * Returns DEAD_END, or else a line with just one square left, or else NONE_FORCED.
 */
export function narrow<Lane>(from: usize, spared: usize, to: usize, lines: i32): i32 {
  const dead = v128.splat<Lane>(deadLane<Lane>() as Lane);
  const ones = i32x4.splat(-1);
  let least = ones;
  let forced = NONE_FORCED;
  for (let line = 0; line < lines; line += LINES_PER_GROUP) {
    const at = offsetOf<Lane>(line);
    const a = v128.and(v128.load(from + at), v128.load(spared + at));
    const b = v128.and(v128.load(from + at, 16), v128.load(spared + at, 16));
    v128.store(to + at, a);
    v128.store(to + at, b, 16);
    least = v128.min<Lane>(least, v128.min<Lane>(a, b));
    // A forced lane is one that would be dead without its lowest bit.
    let low = v128.eq<Lane>(v128.and(a, v128.add<Lane>(a, ones)), dead);
    let high = v128.eq<Lane>(v128.and(b, v128.add<Lane>(b, ones)), dead);
    if (sizeof<Lane>() === 4) {
      const c = v128.and(v128.load(from + at, 32), v128.load(spared + at, 32));
      const d = v128.and(v128.load(from + at, 48), v128.load(spared + at, 48));
      v128.store(to + at, c, 32);
      v128.store(to + at, d, 48);
      least = i32x4.min_s(least, i32x4.min_s(c, d));
      low = i16x8.narrow_i32x4_s(low, high);
      high = i16x8.narrow_i32x4_s(
        i32x4.eq(v128.and(c, i32x4.add(c, ones)), dead),
        i32x4.eq(v128.and(d, i32x4.add(d, ones)), dead),
      );
    }
    const flags = i8x16.bitmask(i8x16.narrow_i16x8_s(low, high));
    forced = select<i32>(line + ctz(flags), forced, flags);
  }
  return v128.any_true(v128.eq<Lane>(least, dead)) ? DEAD_END : forced;
}

/** The last dead line, of which there must be one. */
export function deadLine<Lane>(lanes: usize, lines: i32): i32 {
  const dead = v128.splat<Lane>(deadLane<Lane>() as Lane);
  let found = 0;
  for (let line = 0; line < lines; line += (16 / sizeof<Lane>()) as i32) {
    const flags = v128.bitmask<Lane>(v128.eq<Lane>(v128.load(lanes + offsetOf<Lane>(line)), dead));
    found = select<i32>(line + ctz(flags), found, flags);
  }
  return found;
}

/** Read as unsigned integers, positive floats keep their order, and a filled line's negative one is last. */
function scoresOf(bitCounts: v128, weights: usize, lines: v128): v128 {
  const choices = f32x4.convert_i32x4_s(i32x4.sub(bitCounts, i32x4.splat(2)));
  return v128.or(v128.and(f32x4.mul(choices, v128.load(weights)), i32x4.splat(-MAX_LINES)), lines);
}

/** Among the lines that need a queen, if any do, the one with the least product of spare squares and weight. */
export function tightestLine<Lane>(lanes: usize, weights: usize, lines: i32): i32 {
  let best = i32x4.splat(-1);
  let names = i32x4(0, 1, 2, 3);
  for (let line = 0; line < lines; line += 8, weights += 32) {
    const at = lanes + offsetOf<Lane>(line);
    let low = i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(v128.load(at)));
    let high = low;
    if (sizeof<Lane>() === 4) {
      high = i32x4.extadd_pairwise_i16x8_s(i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(v128.load(at, 16))));
      low = i32x4.extadd_pairwise_i16x8_s(low);
    } else {
      high = i32x4.extend_high_i16x8_u(low);
      low = i32x4.extend_low_i16x8_u(low);
    }
    best = i32x4.min_u(best, scoresOf(low, weights, names));
    best = i32x4.min_u(best, scoresOf(high, weights + 16, i32x4.add(names, i32x4.splat(4))));
    names = i32x4.add(names, i32x4.splat(8));
  }
  best = i32x4.min_u(best, i32x4.shuffle(best, best, 2, 3, 0, 1));
  best = i32x4.min_u(best, i32x4.shuffle(best, best, 1, 0, 3, 2));
  return i32x4.extract_lane(best, 0) & (MAX_LINES - 1);
}
