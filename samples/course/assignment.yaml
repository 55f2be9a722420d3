points:
  insert: 2
  isort: 6
  median: 2
hidden: [keeps duplicates]
forbidden: [sort, sortBy, sortOn]
