/* Every sentence for people, as SENTENCE(name, English, Chinese). message.h explains the slots. */
#include "text/sentences/help.inc"
#include "text/sentences/lessons.inc"
#include "text/sentences/problems.inc"
#include "text/sentences/samples.inc"
#include "text/sentences/usage.inc"
#include "text/sentences/verdicts.inc"
