/* The fast writer of a series. It gives the same bytes as coinshift_put_rows. */
#ifndef COINSHIFT_TEMPLATE_H
#define COINSHIFT_TEMPLATE_H

#include "write/series.h"

void coinshift_put_series(coinshift_output *output, const coinshift_series *series);

#endif
