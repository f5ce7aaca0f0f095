#pragma once

/* Together these keep any line, however hostile, within a second and 200 MB. */

/* Characters in a line, with its variables expanded: far more than anyone types. */
#define DICE_MAX_LINE_LENGTH 10000

/* The most bytes that a line of that length can take in UTF-8. */
#define DICE_MAX_LINE_BYTES 40000

/* Brackets, functions, signs, powers and variables inside one another: bounds the stack. */
#define DICE_MAX_NESTING 100

/* Throws in a line, extra dice and rerolls included: every one is kept in memory. */
#define DICE_MAX_THROWS 1000000

/* Work in a line, which `avg` and its kin multiply without throwing anything. */
#define DICE_MAX_STEPS 10000000

/* Sides of a die: a face is drawn from 32 random bits. */
#define DICE_MAX_SIDES 1000000000

/* Results of `N#`: each is shown and stored. */
#define DICE_MAX_REPEATS 1000

/* Results in a line, of all its rolls: `1000#1` takes few steps, but memory. */
#define DICE_MAX_RESULTS 100000

/* 2^53 - 1: the largest whole number that a reader of our JSON can hold exactly. */
#define DICE_MAX_NUMBER 9007199254740991LL
