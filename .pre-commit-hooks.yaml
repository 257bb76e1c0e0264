# A team from a disk may have any name, so headcoach is given every file and goes by content.
- id: headcoach-check
  name: headcoach check
  description: Check Head Coach team files.
  entry: headcoach check --skip-others
  language: python

- id: headcoach-fmt
  name: headcoach fmt
  description: Align the columns of Head Coach team files.
  entry: headcoach fmt --skip-others
  language: python
