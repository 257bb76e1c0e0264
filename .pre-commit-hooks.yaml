- id: headcoach-check
  name: headcoach check
  description: Check Head Coach team files.
  entry: headcoach check
  language: python
  files: '(?i)\.(team|plan|orders)$'

- id: headcoach-fmt
  name: headcoach fmt
  description: Align the columns of Head Coach team files.
  entry: headcoach fmt
  language: python
  files: '(?i)\.(team|plan|orders)$'
