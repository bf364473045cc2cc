# A board's id is its place in this list.
boards: [alderquay, swapshop, rentals, baking]
locations: [Alder Quay]
bios: [Moderator of too many boards.]
rows: {}
reports: []
