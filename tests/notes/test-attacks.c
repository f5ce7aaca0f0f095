#include "scan/dice-scan.h"

/* Each attack as `name => roll`, with `…` if it is partial. */
static void
assert_attacks (const char *text, const char *expected)
{
  g_autoptr (GArray) plain = dice_scan (text, -1, NULL);
  g_autoptr (GArray) finds = dice_scan (text, -1, NULL);
  g_autoptr (GString) shown = g_string_new (NULL);
  guint n_plain = 0;

  dice_scan_add_attacks (text, finds);
  for (guint i = 0; i < finds->len; i++)
    {
      const DiceFind *find = &g_array_index (finds, DiceFind, i);

      if (n_plain < plain->len &&
          find->span.start == g_array_index (plain, DiceFind, n_plain).span.start)
        n_plain++;
      else
        g_string_append_printf (shown, "%s%.*s => %s%s", shown->len > 0 ? " | " : "",
                                (int) (find->span.end - find->span.start), text + find->span.start,
                                find->roll, find->is_partial ? " …" : "");
    }
  g_assert_cmpuint (n_plain, ==, plain->len);
  g_assert_cmpstr (shown->str, ==, expected);
}

static void
test_all_damage (void)
{
  assert_attacks ("***Bite.*** *Melee Weapon Attack:* +4 to hit, reach 5 ft., one target. *Hit:* 5 "
                  "(1d6 + 2) piercing damage plus 3 (1d6) fire damage.",
                  "Bite => 1d20+4; 1d6+2 piercing + 1d6 fire");
  assert_attacks ("Fangs. Melee Attack Roll: +4, reach 5 ft.\nHit: 1 Piercing damage plus 7 "
                  "(2d6)\nPoison damage.",
                  "Fangs => 1d20+4; 1 piercing + 2d6 poison");
  assert_attacks ("**Melee** bite +7 (1d8+4 plus 1d6 fire), 2 claws +7 (1d4+2/19-20)",
                  "bite => 1d20+7; 1d8+4 + 1d6 fire | claws => 1d20+7; 1d4+2");
  assert_attacks ("Melee longsword +11/+6 (1d8+4)", "longsword => 1d20+11; 1d8+4");
  assert_attacks ("Biss. Nahkampf-Waffenangriff: +4 zum Treffen, Reichweite 1,5 m, ein Ziel. "
                  "Treffer: 5 (1W6 + 2) Stichschaden plus 3 (1W6) Feuerschaden.",
                  "Biss => 1d20+4; 1d6+2 + 1d6");
}

static void
test_damage_that_may_not_count (void)
{
  assert_attacks ("Sword. +5 to hit. Hit: 7 (1d8 + 3) slashing damage, or 8 (1d10 + 3) slashing "
                  "damage if used with two hands, plus 3 (1d6) fire damage.",
                  "Sword => 1d20+5; 1d8+3 slashing + 1d6 fire …");
  assert_attacks ("Sword. +5 to hit. Hit: 7 (1d8 + 3) slashing damage, or 8 (1d10 + 3) slashing "
                  "damage plus 3 (1d6) fire damage with two hands.",
                  "Sword => 1d20+5; 1d8+3 slashing …");
  assert_attacks ("Knife. +4 to hit. Hit: 5 (1d6 + 2) slashing damage, plus 2 (1d4) slashing "
                  "damage if the attack had advantage.",
                  "Knife => 1d20+4; 1d6+2 slashing …");
  assert_attacks (
      "Sting. +5 to hit. Hit: 7 (1d8 + 3) piercing damage, and the target must make a DC 11 "
      "Constitution saving throw, taking 10 (3d6) poison damage on a failed save.",
      "Sting => 1d20+5; 1d8+3 piercing");
  assert_attacks ("Melee bite +7 (1d8+4 plus 1d4 Con)", "bite => 1d20+7; 1d8+4 …");
  assert_attacks ("Bite. +4 to hit. Hit: 1d6 piercing damage plus [[2d6+]] fire damage.",
                  "Bite => 1d20+4; 1d6 piercing …");
}

static void
test_markup (void)
{
  static const char *const hits[] = {
    "Hit: 5 (1d6 + 2)&nbsp;piercing damage plus 3 (1d6) fire damage.",
    "Hit: 5 (1d6 + 2) [piercing](types.md) damage plus 3 (1d6) fire damage.",
    "Hit: [5 (1d6 + 2)](dice.md) piercing damage plus 3 (1d6) fire damage.",
    "Hit: 5 (1d6 + 2) [[Piercing]] damage plus 3 (1d6) [[Damage Types|fire]] damage.",
    "<i>Hit:</i> 5 (1d6 + 2) piercing damage plus <b>3 (1d6)</b> fire damage.",
    "Hit: ~~1 piercing damage~~ 5 (1d6 + 2) piercing damage plus 3 (1d6) fire damage.",
    "Hit: 5 (1d6 + 2) piercing damage <!-- Was less. --> plus 3 (1d6) fire damage.",
    "Hit: 5 (1d6 + 2) piercing damage plus 3 (1d6) fire damage %% plus 1 acid damage %%",
    "Hit: 5 (1d6 + 2) piercing damage plus 3 (1d6) fire damage\n \nand 1 acid damage",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (hits); i++)
    {
      g_autofree char *text =
          g_strconcat ("Bite. +4 to hit, reach 5 ft., one target. ", hits[i], NULL);

      assert_attacks (text, "Bite => 1d20+4; 1d6+2 piercing + 1d6 fire");
    }
  assert_attacks ("Bite. +4 to hit. Hit: 1d6 piercing damage plus 1d4 [[fire]] damage if prone.",
                  "Bite => 1d20+4; 1d6 piercing …");
}

static void
test_no_attack (void)
{
  assert_attacks ("Web. Ranged Weapon Attack: +5 to hit, range 30/60 ft., one creature. Hit: The "
                  "target is restrained and takes 3 (1d6) acid damage each turn.",
                  "");
  assert_attacks ("Skills Stealth +6\nHit Points 26 (4d8 + 8)", "");
  assert_attacks ("Claw. +5 to hit.\n\nFireball: 8d6", "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  g_test_add_func ("/attacks/all-damage", test_all_damage);
  g_test_add_func ("/attacks/damage-that-may-not-count", test_damage_that_may_not_count);
  g_test_add_func ("/attacks/markup", test_markup);
  g_test_add_func ("/attacks/no-attack", test_no_attack);
  return g_test_run ();
}
