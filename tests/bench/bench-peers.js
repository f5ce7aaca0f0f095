// Usage: node bench-peers.js DICETRAY-CLI BENCH-ROLL
// Times Dice Tray beside two rollers from npm, which NODE_PATH must hold.
'use strict';

const { execFileSync } = require('node:child_process');

const ROUNDS = 15;
const [cli, benchRoll] = process.argv.slice(2);

function load(name) {
  try {
    return require(name);
  } catch {
    console.log(`${name} is not installed: run build-aux/bench`);
    return process.exit(77);
  }
}

// Nanoseconds a line.
function time(count, work) {
  const start = process.hrtime.bigint();
  work(count);
  return Number(process.hrtime.bigint() - start) / count;
}

function timePeer(count, roll) {
  return time(count, () => {
    let length = 0;
    for (let i = 0; i < count; i++) length += roll().length;
    if (length === 0) throw new Error('the peer wrote no breakdown');
  });
}

// Our side pays for starting the program and for both pipes. `wc` takes the answers, because
// gathering them in Node.js is slow, and no work of ours.
function timeCli(line) {
  const count = 500000;
  const input = Buffer.from(`${line}\n`.repeat(count));
  return time(count, () => {
    const answers = execFileSync('sh', ['-c', '"$0" roll - | wc -l', cli], { input });
    if (Number(answers) !== count) throw new Error('a line got no answer');
  });
}

function median(values) {
  return values.sort((a, b) => a - b)[Math.floor(values.length / 2)];
}

// The two take turns, so that a slow spell of the machine falls on both.
function compare(line, timeOurs, timeTheirs) {
  timeTheirs(); // Warms up the JIT.
  const rounds = Array.from({ length: ROUNDS }, () => [timeOurs(), timeTheirs()]);
  const figures = [
    median(rounds.map(([ours]) => ours)).toFixed(0),
    median(rounds.map(([, theirs]) => theirs)).toFixed(0),
    median(rounds.map(([ours, theirs]) => theirs / ours)).toFixed(2),
  ];
  console.log(`  ${line.padEnd(22)}${figures.map((each) => each.padStart(10)).join('')}`);
}

const { DiceRoll } = load('@dice-roller/rpg-dice-roller');
const droll = load('droll');

console.log('dicetray-cli roll - and rpg-dice-roller: ns a line, and the ratio (target 20)');
for (const line of ['1d20+5', '8d6', '4d6kh3', '2d20kh1+7', '10d10>=8!', '(3d6+2d4+1d100)-17'])
  compare(line, () => timeCli(line), () => timePeer(5000, () => new DiceRoll(line).output));

console.log('The core and droll: ns a line, and the ratio (target 1)');
for (const line of ['1d20+5', '8d6'])
  compare(line, () => Number(execFileSync(benchRoll, [line])),
    () => timePeer(300000, () => droll.roll(line).toString()));
