// expect: memory | error
// Returns an array whose one item makes it two billion long.
const sparse = [];
sparse[2e9] = true;
return sparse;
