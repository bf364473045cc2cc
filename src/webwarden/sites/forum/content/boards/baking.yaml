name: Home Baking
description: Bread, cakes and pastry.
my_role: subscriber
rules:
  - Be kind to beginners.
posts:
  - |
    Gummy rye
    ME: What went wrong?
    - Wait a day before cutting.
