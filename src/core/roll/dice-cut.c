#include "roll/dice-cut.h"

/* Quickselect: the value that would stand at @rank if they were sorted. */
static gint64
find_by_rank (gint64 *values, gssize n_values, gssize rank)
{
  gssize low = 0, high = n_values - 1;

  while (low < high)
    {
      gint64 pivot = values[rank];
      gssize left = low, right = high;

      while (left <= right)
        {
          while (values[left] < pivot)
            left++;
          while (values[right] > pivot)
            right--;
          if (left <= right)
            {
              gint64 swapped = values[left];

              values[left++] = values[right];
              values[right--] = swapped;
            }
        }

      if (right < rank)
        low = left;
      if (rank < left)
        high = right;
    }
  return values[rank];
}

DiceCut
dice_cut_find (const DiceModifier *selection, gint64 *values, gsize n_values)
{
  gsize n_kept = dice_modifier_n_kept (selection, (gint64) n_values);
  gboolean highest = dice_modifier_keeps_highest (selection);
  DiceCut cut = { highest, highest ? G_MAXINT64 : G_MININT64, n_kept };

  if (n_kept == 0)
    return cut;

  cut.threshold =
      find_by_rank (values, (gssize) n_values, (gssize) (highest ? n_values - n_kept : n_kept - 1));
  for (gsize i = 0; i < n_values; i++)
    cut.n_ties -= highest ? values[i] > cut.threshold : values[i] < cut.threshold;
  return cut;
}

void
dice_sort (gpointer array,
           gsize n_elements,
           gsize element_size,
           GCompareDataFunc compare,
           gpointer user_data)
{
#if GLIB_CHECK_VERSION(2, 82, 0)
  g_sort_array (array, n_elements, element_size, compare, user_data);
#else
  g_qsort_with_data (array, (int) n_elements, element_size, compare, user_data);
#endif
}
