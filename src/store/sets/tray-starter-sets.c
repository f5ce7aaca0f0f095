#include "config.h"

#include "sets/tray-starter-sets.h"

#include <glib/gi18n.h>

#define MAX_ENTRIES 14

typedef struct
{
  const char *name;
  const char *value;
} Entry;

typedef struct
{
  const char *name;
  /* Each list ends at an empty entry. */
  Entry variables[MAX_ENTRIES];
  Entry rolls[MAX_ENTRIES];
} Game;

static const Game games[] = {
  {
      "D&D 5e",
      {
          { "str", "2" },
          { "dex", "2" },
          { "con", "1" },
          { "int", "0" },
          { "wis", "1" },
          { "cha", "-1" },
          { "prof", "2" },
      },
      {
          { N_ ("Initiative"), "1d20+@dex" },
          { N_ ("Longsword"), "1d20+@str+@prof; 1d8+@str" },
          { N_ ("Longbow"), "1d20+@dex+@prof; 1d8+@dex" },
          { N_ ("Perception"), "1d20+@wis+@prof" },
          { N_ ("Stealth"), "1d20+@dex" },
          { N_ ("Constitution Save"), "1d20+@con+@prof" },
          { N_ ("Death Save"), "1d20>=10" },
          { N_ ("Potion of Healing"), "2d4+2" },
          { N_ ("Fireball"), "8d6" },
          { N_ ("Ability Scores"), "6#4d6kh3" },
      },
  },
  {
      "Fate Core (4th edition)",
      {
          { "fight", "4" },
          { "athletics", "3" },
          { "notice", "3" },
          { "will", "2" },
      },
      {
          { N_ ("Fate Dice"), "4dF" },
          { N_ ("Fight"), "4dF+@fight" },
          { N_ ("Athletics"), "4dF+@athletics" },
          { N_ ("Notice"), "4dF+@notice" },
          { N_ ("Will"), "4dF+@will" },
      },
  },
  {
      "Savage Worlds Adventure Edition",
      {
          { "fighting", "8" },
          { "notice", "6" },
          { "strength", "8" },
          { "vigor", "6" },
          { "weapon", "6" },
          { "wounds", "0" },
      },
      {
          /* A die that aces is compared whole with the Wild Die, so both compound. */
          { N_ ("Fighting"), "{1d@fighting!!, 1d6!!}kh1-@wounds" },
          { N_ ("Notice"), "{1d@notice!!, 1d6!!}kh1-@wounds" },
          { N_ ("Soak"), "{1d@vigor!!, 1d6!!}kh1-@wounds" },
          { N_ ("Unskilled"), "{1d4!!, 1d6!!}kh1-2-@wounds" },
          /* A weapon's die is never larger than the Strength die. */
          { N_ ("Melee Damage"), "1d@strength!!+1d(min(@weapon,@strength))!!" },
          { N_ ("Damage with a Raise"), "1d@strength!!+1d(min(@weapon,@strength))!!+1d6!!" },
          { N_ ("Running Die"), "1d6" },
      },
  },
  {
      "Chronicles of Darkness (2nd edition)",
      {
          { "pool", "5" },
          { "dexterity", "2" },
          { "composure", "2" },
      },
      {
          { N_ ("Dice Pool"), "(@pool)d10>=8!" },
          { N_ ("9-Again"), "(@pool)d10>=8!>=9" },
          { N_ ("8-Again"), "(@pool)d10>=8!>=8" },
          { N_ ("Rote Action"), "(@pool)d10ro<=7>=8!" },
          { N_ ("With Willpower"), "(@pool+3)d10>=8!" },
          /* No 10-again here; −1 is the dramatic failure. */
          { N_ ("Chance Die"), "1d10>=10f1" },
          { N_ ("Initiative"), "1d10+@dexterity+@composure" },
      },
  },
  {
      "Call of Cthulhu (7th edition)",
      {
          { "skill", "50" },
          { "sanity", "60" },
          { "luck", "55" },
          { "damage_bonus", "0" },
      },
      {
          { N_ ("Regular"), "1d100<=@skill" },
          { N_ ("Hard"), "1d100<=floor(@skill/2)" },
          { N_ ("Extreme"), "1d100<=floor(@skill/5)" },
          /* Tens of 0 to 90 with units of 1 to 10 have just the book's odds, in which 00 and 0 make
             100. */
          { N_ ("Bonus Die"), "(10*2d{0..9}kl1+1d10)<=@skill" },
          { N_ ("Penalty Die"), "(10*2d{0..9}kh1+1d10)<=@skill" },
          { N_ ("Sanity"), "1d100<=@sanity" },
          { N_ ("Luck"), "1d100<=@luck" },
          { N_ ("Unarmed Damage"), "max(0, 1d3+@damage_bonus)" },
          /* Translators: the abbreviations of Call of Cthulhu's characteristics. */
          { N_ ("STR, CON, DEX, APP, POW"), "5#3d6*5" },
          /* Translators: the abbreviations of Call of Cthulhu's characteristics. */
          { N_ ("SIZ, INT, EDU"), "3#(2d6+6)*5" },
      },
  },
};

GPtrArray *
tray_starter_sets_new (void)
{
  GPtrArray *sets = tray_set_list_new ();

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      TraySet *set = tray_set_new (games[i].name);

      for (const Entry *entry = games[i].variables; entry->name != NULL; entry++)
        tray_set_append (set, TRAY_SET_VARIABLE, entry->name, entry->value);
      for (const Entry *entry = games[i].rolls; entry->name != NULL; entry++)
        tray_set_append (set, TRAY_SET_ROLL, _ (entry->name), entry->value);
      g_ptr_array_add (sets, set);
    }
  return sets;
}
