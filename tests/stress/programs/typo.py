n: int = int(input())
print(m)
