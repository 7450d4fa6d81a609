n: int = 4
print(n
