// Measures every speed and memory target in one run. docs/performance.md has the method.

import { cpus } from 'node:os';
import { benchBrowser } from './browser.js';
import { benchChecking } from './checking.js';
import { benchEngine } from './engine.js';
import { benchForecast } from './forecast.js';
import { benchLargeClass, benchMarking, benchWholeClass } from './marking.js';
import { yardstickMs } from './measure.js';
import { benchRunning } from './running.js';
import { benchWhole } from './whole.js';

const PARTS = {
  engine: benchEngine,
  forecast: benchForecast,
  checking: benchChecking,
  browser: benchBrowser,
  whole: benchWhole,
  running: benchRunning,
  marking: benchMarking,
  'whole-class': benchWholeClass,
  'large-class': benchLargeClass,
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);

console.log(
  `${cpus().length} x ${cpus()[0].model}, Node ${process.versions.node}, Y = ${Math.round(yardstickMs())} ms\n`,
);
console.log('| What | Measured | Target | |\n| --- | --: | --: | --- |');
for (const name of chosen) {
  for await (const { what, value, unit, most } of PARTS[name]()) {
    const verdict = most === undefined ? '' : value <= most ? 'met' : 'MISSED';
    const target = most === undefined ? '' : `${most} ${unit}`;
    console.log(`| ${what} | ${Number(value.toPrecision(2))} ${unit} | ${target} | ${verdict} |`);
  }
}
