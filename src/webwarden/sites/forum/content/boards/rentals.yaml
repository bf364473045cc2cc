name: Rooms and Rentals
description: Rooms offered and wanted.
my_role: moderator
rules:
  - State the rent.
posts:
  - |
    Room on Cooper Street
    $540 a month.
