core_sources += files(
  'dice-glyph.c',
  'dice-html.c',
  'dice-piece.c',
  'dice-prose-dice.c',
  'dice-prose-link.c',
  'dice-prose-rest.c',
  'dice-scan.c',
  'dice-scan-attack.c',
  'dice-scan-check.c',
  'dice-scan-marked.c',
  'dice-scan-name.c',
  'dice-scan-sum.c',
)
