/* The words of the formats that teach. */

SENTENCE(PAIR_JUMPS_LEFT,
         "cells {1}-{2} ({3}) jump left to the gap at {4}-{5}",
         "第 {1}-{2} 格的棋子（{3}）向左跳到第 {4}-{5} 格的空位")
SENTENCE(PAIR_JUMPS_RIGHT,
         "cells {1}-{2} ({3}) jump right to the gap at {4}-{5}",
         "第 {1}-{2} 格的棋子（{3}）向右跳到第 {4}-{5} 格的空位")
SENTENCE(PAIR_SLIDES_LEFT,
         "cells {1}-{2} ({3}) slide left to the gap at {4}-{5}",
         "第 {1}-{2} 格的棋子（{3}）向左平移到第 {4}-{5} 格的空位")
SENTENCE(PAIR_SLIDES_RIGHT,
         "cells {1}-{2} ({3}) slide right to the gap at {4}-{5}",
         "第 {1}-{2} 格的棋子（{3}）向右平移到第 {4}-{5} 格的空位")
