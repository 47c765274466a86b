import { messageOf } from '../ui/format.ts';
import { multiplierJobs } from './multiplierJobs.ts';
import { operationJobs } from './operationJobs.ts';
import type { Reply, Request } from './protocol.ts';
import { timeJobs } from './timing.ts';

const reply = (message: Reply) => postMessage(message);

addEventListener('message', async ({ data }: MessageEvent<Request>) => {
  try {
    const jobs = await (data.experiment === 'multipliers'
      ? multiplierJobs()
      : operationJobs(data.schemeId));
    const timed = await timeJobs(jobs, (progress) => reply({ progress }));
    reply({ timings: timed.map(({ panel, row, microseconds }) => ({ panel, row, microseconds })) });
  } catch (error) {
    reply({ problem: messageOf(error) });
  }
});
