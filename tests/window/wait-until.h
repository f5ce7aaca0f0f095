#pragma once

#include <glib.h>

#define WAIT_TIMEOUT (60 * G_TIME_SPAN_SECOND)

#define WAIT_UNTIL(condition)                                                                      \
  for (gint64 deadline = g_get_monotonic_time () + WAIT_TIMEOUT; !(condition);)                    \
    {                                                                                              \
      g_assert_cmpint (g_get_monotonic_time (), <, deadline);                                      \
      if (!g_main_context_iteration (NULL, FALSE))                                                 \
        g_usleep (1000);                                                                           \
    }
