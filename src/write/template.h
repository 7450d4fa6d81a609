/* The fast writer of a series. It gives the same bytes as coinshift_put_rows. */
#ifndef COINSHIFT_TEMPLATE_H
#define COINSHIFT_TEMPLATE_H

#include "write/series.h"

coinshift_row_writer coinshift_put_rows_fast;

#endif
