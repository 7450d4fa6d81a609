# A dataclass with type hints and Chinese names, ended by exit().
from dataclasses import dataclass
from typing import List


@dataclass
class 棋盘:
    棋子: List[str]
    空位: int

    def __str__(self) -> str:
        return ''.join(self.棋子)

    def 移动(self, 位置: int) -> '棋盘':
        for i in range(2):
            self.棋子[self.空位 + i] = self.棋子[位置 + i]
            self.棋子[位置 + i] = '-'
        self.空位 = 位置
        print(self)
        return self


n = eval(input())
盘 = 棋盘([*'o' * n, *'*' * n, *'--'], 2 * n)
print(盘)
while True:
    if n == 4:
        盘.移动(3).移动(7).移动(1).移动(6).移动(0)
        exit()
    n -= 1
    盘.移动(n).移动(2 * n)
