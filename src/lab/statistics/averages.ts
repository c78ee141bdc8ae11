/** jstat's sum and averages, under names that can be imported. The mean or median of no values is NaN. */

import jStat from 'jstat';

export const { mean, median, sum } = jStat;
