// Projects the time of counts too long to run, from a sample of their units.
import { parseArgs } from 'node:util';
import { planCount } from '../src/counting/plan.ts';
import { finish } from '../src/job.ts';
import { selectKernel } from '../src/kernel/select.ts';
import { checkProblem } from '../src/problem.ts';

const { values, positionals } = parseArgs({
  options: { samples: { type: 'string', default: '8' } },
  allowPositionals: true,
});
const samples = Number(values.samples);

for (const n of positionals.map(Number)) {
  const plan = planCount(checkProblem(n), false);
  let seconds = 0;
  let sum = 0n;
  for (let sample = 0; sample < samples; sample++) {
    const unit = Math.floor(((sample + 0.5) / samples) * plan.units);
    const before = process.cpuUsage();
    sum += finish(plan.sum(selectKernel('wasm'), unit, unit + 1), Infinity);
    const { user, system } = process.cpuUsage(before);
    seconds += (user + system) / 1e6;
  }
  const scale = plan.units / samples;
  console.log(
    JSON.stringify({
      n,
      units: plan.units,
      secondsPerUnit: seconds / samples,
      projectedHours: (seconds * scale) / 3600,
      // A sample that projects the published count well is likely to project the time well.
      projectedCount: Number(sum) * scale,
      peakMegabytes: process.resourceUsage().maxRSS >> 10,
    }),
  );
}
