name: Alder Quay Neighbours
description: News, questions and notices for Alder Quay.
my_role: moderator
rules:
  - Be civil.
posts:
  - |
    Ferry times
    Is the 7:10 running?
    - Yes.
    -- OP: Thanks.
