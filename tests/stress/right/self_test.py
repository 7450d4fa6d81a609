# Tests itself with asserts under __main__ before it reads the input.
def rows(n: int) -> list:
    board = list('o' * n + '*' * n + '--')
    result = [''.join(board)]
    for p in [x for k in range(n, 4, -1) for x in (k, 2 * k - 1)] + [4, 8, 2, 7, 1]:
        g = board.index('-')
        board[g:g + 2], board[p - 1:p + 1] = board[p - 1:p + 1], board[g:g + 2]
        result.append(''.join(board))
    return result


def test():
    assert rows(4)[1] == 'ooo--***o*'
    for n in range(4, 10):
        assert len(rows(n)) == 2 * n - 2
        assert rows(n)[-1] == '--' + 'o*' * n


if __name__ == '__main__':
    test()
    print(*rows(int(input())), sep='\n')
