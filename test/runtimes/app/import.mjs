import * as mqsig from 'mqsig';
import { all, some } from './answers.mjs';
import { exercise } from './exercise.mjs';

console.log(JSON.stringify(await exercise(mqsig, process.argv.includes('all') ? all : some)));
