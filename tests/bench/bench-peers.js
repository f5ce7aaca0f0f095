// Usage: node bench-peers.js DICETRAY-CLI BENCH-ROLL
// Times Dice Tray beside two rollers from npm, which NODE_PATH must hold.
'use strict';

const { execFileSync } = require('node:child_process');

const RUNS = 5;
const [cli, benchRoll] = process.argv.slice(2);

function load(name) {
  try {
    return require(name);
  } catch {
    console.log(`${name} is not installed: run build-aux/bench`);
    return process.exit(77);
  }
}

// The best of several runs, in nanoseconds a line. The first runs also warm up the JIT.
function time(count, work) {
  let best = Infinity;
  for (let run = 0; run < RUNS; run++) {
    const start = process.hrtime.bigint();
    work(count);
    best = Math.min(best, Number(process.hrtime.bigint() - start) / count);
  }
  return best;
}

function timePeer(count, roll) {
  return time(count, () => {
    let length = 0;
    for (let i = 0; i < count; i++) length += roll().length;
    if (length === 0) throw new Error('the peer wrote no breakdown');
  });
}

// Our side pays for starting the program and for both pipes.
function timeCli(line) {
  const count = 200000;
  const input = Buffer.from(`${line}\n`.repeat(count));
  return time(count, () => execFileSync(cli, ['roll', '-'], { input, maxBuffer: Infinity }));
}

function report(line, ours, theirs) {
  const figures = [ours.toFixed(0), theirs.toFixed(0), (theirs / ours).toFixed(2)];
  console.log(`  ${line.padEnd(22)}${figures.map((each) => each.padStart(10)).join('')}`);
}

const { DiceRoll } = load('@dice-roller/rpg-dice-roller');
const droll = load('droll');

console.log('dicetray-cli roll - and rpg-dice-roller: ns a line, and the ratio (target 20)');
for (const line of ['1d20+5', '8d6', '4d6kh3', '2d20kh1+7', '10d10>=8!', '(3d6+2d4+1d100)-17'])
  report(line, timeCli(line), timePeer(3000, () => new DiceRoll(line).output));

console.log('The core and droll: ns a line, and the ratio (target 1)');
for (const line of ['1d20+5', '8d6'])
  report(line, Number(execFileSync(benchRoll, [line])), timePeer(300000, () => droll.roll(line).toString()));
