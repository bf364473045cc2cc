roles:
  - name: Administrator
    description: Runs the store, with every right.
    rights: [orders, refunds, catalog, customers, reviews, marketing, exports, staff, settings]
  - name: Support
    description: Answers customers and puts orders right.
    rights: [orders, refunds, customers, reviews]
  - {name: Warehouse, description: "Picks, packs and counts stock.", rights: [orders, catalog]}
  - {name: Merchandising, description: "Looks after the range, prices and campaigns.", rights: [catalog, reviews, marketing]}
  - {name: Finance, description: Reconciles payments and refunds., rights: [orders, refunds, exports]}
  - {name: Read only, description: Sees the dashboard and changes nothing., rights: []}
staff:
  - [Robin Tallisker, Store manager, Administrator]
  - [Idris Mansouret, Buyer, Merchandising]
  - [Calla Penhallick, Photographer, Merchandising]
  - [Joaquin Tallisker, Owner, Administrator]
  - [Saoirse Vandermolt, Finance lead, Finance]
  - [Kwame Aksoyan, Warehouse lead, Warehouse]
  - [Linnea Haddery, Marketing lead, Merchandising]
  - [Dashiell Thornquist, Systems engineer, Administrator]
  - [Farida Morisaka, Support lead, Support]
  - [Osric Quintaverde, Support agent, Support]
  - [Mei Ashgrail, People and payroll, Read only]
  - [Lucan Ezendu, Packer, Warehouse]
  - [Imogen Koppelhurst, Compliance officer, Read only]
  - [Robin Ramaswell, Bookkeeper, Finance]
  - [Ilse Drexmoor, Support trainee, Read only]
