name: Swap Shop
description: Buy, sell and give away.
my_role: moderator
rules:
  - State a price.
posts:
  - |
    Pine desk, $30
    One drawer sticks.
